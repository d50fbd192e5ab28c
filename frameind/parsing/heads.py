"""The word that UD takes for a phrase's head, where spaCy's English pipelines take another."""

from __future__ import annotations

import polars as pl

from frameind.corpus import Argument, Sentence
from frameind.corpus.tables import Part
from frameind.parsing.languages.base import words
from frameind.parsing.tree import Tree

# A name that ends in one of these is a description, and UD lets its last word head it.
_COMMON_NOUNS = words("""
    academy act administration agency agreement air airlines airport airways alliance army association
    authority avenue ave bank bar bay beach board bridge building bureau business cafe canal capital care
    center centre church city clinic club co co. coalition coast college commission committee communications
    company conference congress corp corp. corporation council county court creek department dept district
    division east electric energy exchange express falls federation force forces foundation front fund gallery
    garden gas government grill group guard gulf hall heights holdings hospital hotel house inc inc. index
    industries inn institute insurance international island islands journal kingdom lake league library
    limited line list llc ltd ltd. management market ministry mountain mountains movement museum nations navy
    network news ocean office online organisation organization pacific park partners party pizza plan plant
    police post power press program project province report republic resort resources restaurant river road
    salon school sea securities senate service services shop society spa square st st. state states station
    store street strip studio system systems team technologies theater theatre times tower trust union unit
    university valley war west world york zealand
""")
_TITLES = words(
    "president mr mr. mrs mrs. ms ms. dr dr. prof prof. professor sir senator sen. king queen pope"
)
_ASKING = words("""
    ask decide explain figure find forget guess know learn realize remember see tell understand wonder
""")
_QUALIFIERS = words("central east eastern hurricane new north northern south southern u.s. us west western")
_ROLES = words(
    "leader minister secretary director chairman chief spokesman manager officer executive governor"
)
_BELOW_THE_HEAD = ("compound", "nmod", "quantmod", "attr", "acomp", "pobj", "advmod")


def find_conventional_head(tree: Tree, word: int) -> int:
    """The first word of a person's name, the sign of an amount, or what follows a clause's copula."""
    if not tree.is_english_spacy:
        return word
    if tree.relation[word] in ("ccomp", "csubj") and (verb := tree.head[word]) is not None:
        first = min(tree.subtree(word))
        if tree.form[first] in ("what", "whatever") and tree.lemma[verb] not in _ASKING:
            return first
    if tree.lemma[word] == "be" and not tree.below(word, "expl"):
        word = _find_predicate(tree, word)
    if tree.pos[word] == "NUM":
        return next(
            (c for c in tree.children[word] if tree.form[c] in ("$", "£", "€", "us$") and c < word), word
        )
    return _start_of_name(tree, word) if tree.pos[word] == "PROPN" and tree.form[word] != "i" else word


def find_phrase_head(sentence: Sentence, argument: Argument, word: int) -> int:
    """The way back from ``find_conventional_head``: the head in the parse, if it lies in the argument."""
    tokens = sentence.tokens or ()
    token = tokens[word]
    if token.relation not in _BELOW_THE_HEAD:
        return word
    top = word
    for above in sentence.ancestors(word):
        if not any(start <= tokens[above].start < end for start, end in argument.spans):
            break
        if (tokens[above].pos in ("PROPN", "NUM") and tokens[top].relation != "pobj") or tokens[
            above
        ].lemma == "be":
            word = above
        top = above
    return word


def find_phrase_heads(part: Part) -> pl.Series:
    """``find_phrase_head`` for all of a part's arguments at once, from their own heads."""
    tokens, heads = part.tokens, part.arguments["head"].clone()
    first = part.locate_tokens().gather(part.of_uses("sentence"))
    phrases = part.arguments.select("spans", first=first, top=first + heads).with_row_index("row")
    phrases = phrases.filter(tokens["relation"].gather(phrases["top"]).is_in(_BELOW_THE_HEAD))
    span, start = pl.col("spans").list, pl.col("start")
    phrases = phrases.explode("spans").with_columns(opens=span.first(), closes=span.last()).drop("spans")
    # A parse may have a cycle, but no sentence has more ancestors than tokens.
    for _ in range(tokens["sentence"].unique_counts().max() or 0):  # type: ignore[arg-type]
        if phrases.is_empty():
            break
        below = tokens[phrases["top"]].select("head", below="relation")
        phrases = phrases.with_columns(top=pl.col("first") + below["head"])
        above = tokens.select(pl.col("start", "pos", "lemma").gather(phrases["top"]))
        is_inside = start.is_between("opens", "closes", "left").any().over("row")
        is_head = (pl.col("pos").is_in(["PROPN", "NUM"]) & (pl.col("below") != "pobj")) | (
            pl.col("lemma") == "be"
        )
        steps = phrases.with_columns(*below, *above).filter(is_inside)
        found, phrases = steps.filter(is_head), steps.select(phrases.columns)
        heads.scatter(found["row"], found["head"])
    return heads


def _find_predicate(tree: Tree, copula: int) -> int:
    complements = [word for word in tree.below(copula, "xcomp") if not tree.below(word, "mark")]
    places = [word for word in tree.below(copula, "obl", "advmod") if word > copula]
    return (complements or [word for word in places if tree.label[word] != "advmod:neg"] or [copula])[0]


def _start_of_name(tree: Tree, last: int) -> int:
    if tree.form[last] in _COMMON_NOUNS or tree.form[last] in _ROLES or tree.below(last, "det", "nmod:poss"):
        return last
    first = last
    for word in range(last - 1, -1, -1):
        if tree.form[word] == "-":
            continue
        head = tree.head[word]
        inside = tree.relation[word] == "compound" and head is not None and first <= head <= last
        if not inside or tree.pos[word] != "PROPN" or tree.form[word] in _ROLES:
            break
        first = word
        if tree.form[word] in _TITLES:
            break
    return last if tree.form[first] in _QUALIFIERS else first
