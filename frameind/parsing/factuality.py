"""Whether a sentence says that an event happened, by English word lists."""

from __future__ import annotations

from frameind.corpus import Predicate, Sentence
from frameind.parsing.clauses import SUBJECTS, Clauses, analyse


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEGATORS = _words("not n't n’t nt never no neither nor nowhere cannot")
_NEGATIVE_NOUNS = _words("nobody none nothing neither noone no-one")
# Karttunen's implicatives: "failed to open" means that it did not, and "managed to open" that it did.
_DENYING = _words("fail refuse neglect forget decline omit unable avoid deny failure")
_PREVENTING = _words("prevent stop keep refrain prohibit bar")
_TRANSPARENT = _words("manage seem appear happen begin start continue bother dare able remember get cause")
_MODALS = _words("may might can ca cannot could would should must shall ought will wo 'll ’ll")
_CONDITIONS = _words("if unless whether lest provided providing assuming")
_PROSPECTIVE = _words("""
    want plan hope intend wish aim expect try attempt seek need have ought agree promise offer propose
    threaten decide prepare consider recommend suggest advise ask urge require request order instruct tell
    allow permit encourage schedule suppose like likely unlikely due about ready willing able go intention
    risk
""")
_UNSURE = _words("""
    hope wish suspect fear doubt assume suppose imagine wonder think believe guess expect predict recommend
    suggest propose request require demand ask ensure possible likely unlikely want
""")
_HEDGES = _words("perhaps maybe possibly probably potentially hopefully almost nearly")


def is_negated(sentence: Sentence, predicate: Predicate) -> bool:
    """True for "did not leak", "no valve leaked", "failed to open" and both of "didn't leak or burst"."""
    word = sentence.head_of(predicate)
    if word is None:
        return False
    clauses, negated = analyse(sentence), False
    for step in reversed([word, *clauses.above(word)]):
        negated = _is_negated(clauses, step, negated)
    return negated


def _is_negated(tree: Clauses, word: int, head_negated: bool) -> bool:
    own = _has_negator(tree, word)
    head, relation, marker = tree.head[word], tree.relation[word], tree.marker(word)
    if head is None:
        return own
    if relation == "conj":
        joiners = {tree.form[c] for c in tree.below(word, "cc") + tree.below(head, "cc") if head < c < word}
        joiners |= {tree.form[c] for later in _later_conjuncts(tree, word) for c in tree.below(later, "cc")}
        shared = head_negated and "or" in joiners and "but" not in joiners and _is_bare(tree, word)
        return own or shared or ("nor" in joiners and tree.pos[word] == "VERB")
    governor = tree.lemma[head]
    if (
        relation in ("xcomp", "acl") and governor in _DENYING and not (governor == "forget" and not marker)
    ) or (marker == "from" and governor in _PREVENTING):
        return own == head_negated
    if relation == "xcomp" and (governor in _TRANSPARENT or governor == "be"):
        return own != head_negated
    return own


def _later_conjuncts(tree: Clauses, word: int) -> list[int]:
    """In "leak, crack or burst" UD hangs the conjunction on the last verb, and spaCy on the one before."""
    head = tree.head[word]
    later = [word] + [
        other for other in (tree.below(head, "conj") if head is not None else ()) if other > word
    ]
    for conjunct in later:
        later += tree.below(conjunct, "conj")
    return later if not tree.below(word, "cc") or min(tree.below(word, "cc")) > word else []


def _is_bare(tree: Clauses, conjunct: int) -> bool:
    return not tree.below(conjunct, "aux", *SUBJECTS)


def _has_negator(tree: Clauses, word: int) -> bool:
    if "Polarity=Neg" in tree.features(word) or tree.marker(word) in ("without", "instead of", "rather than"):
        return True
    for child in tree.below(word, "advmod", "aux", "cc:preconj"):
        negative = tree.form[child] in _NEGATORS or tree.label[child] == "advmod:neg"
        if negative or "Polarity=Neg" in tree.features(child):
            if tree.form[child + 1 : child + 2] not in (["only"], ["just"], ["merely"]):
                return True
        elif tree.form[child] == "longer" and tree.form[child - 1] == "no":
            return True
    phrases = tree.below(word, "obj")
    if tree.relation[word] in ("conj", "root", "ccomp", "parataxis") or tree.below(word, *SUBJECTS):
        phrases += [tree.subject[word]] if word in tree.subject else []
    phrases += [phrase for phrase in tree.below(word, "obl") if tree.lemma[phrase] in ("time", "point")]
    return any(_is_negative_phrase(tree, phrase) for phrase in phrases)


def _is_negative_phrase(tree: Clauses, noun: int) -> bool:
    modifiers = tree.below(noun, "det", "cc:preconj", "advmod:neg")
    return tree.form[noun] in _NEGATIVE_NOUNS or any(
        tree.form[word] in ("no", "neither") for word in modifiers
    )


def is_hypothetical(sentence: Sentence, predicate: Predicate) -> bool:
    """True under a modal, a condition, a question, an order, a purpose, or a verb such as want or plan."""
    word = sentence.head_of(predicate)
    if word is None:
        return False
    clauses, hypothetical = analyse(sentence), False
    for step in reversed([word, *clauses.above(word)]):
        hypothetical = _is_marked_unreal(clauses, step) or _is_unreal_by_head(clauses, step, hypothetical)
    return hypothetical


def _is_marked_unreal(tree: Clauses, word: int) -> bool:
    features = tree.features(word)
    if any(mood in features for mood in ("Mood=Imp", "Mood=Cnd")) or _is_condition(tree, word):
        return True
    if any(tree.form[child] in _MODALS or tree.lemma[child] == "would" for child in tree.below(word, "aux")):
        return True
    if any(tree.form[child] in _HEDGES for child in tree.below(word, "advmod")):
        return True
    if any(
        _is_condition(tree, clause) and tree.marker(clause) != "whether"
        for clause in tree.below(word, "advcl")
    ):
        return True
    if tree.head[word] is None and "VerbForm=Inf" in features and _is_bare(tree, word):
        return True  # An order, which spaCy's English pipelines do not mark as one.
    return any("?" in tree.form[child] for child in tree.below(word, "punct"))


def _is_condition(tree: Clauses, word: int) -> bool:
    marker = tree.marker(word)
    if marker == "in case" or not _CONDITIONS.isdisjoint(marker.split()):
        return True
    # "Had it leaked, …" and "Should it leak, …"
    first = min(tree.below(word, "aux", *SUBJECTS), default=word)
    inverted = tree.form[first] in ("had", "should", "were") and bool(tree.below(word, *SUBJECTS))
    return inverted and tree.relation[word] in ("advcl", "ccomp") and first != word


def _is_unreal_by_head(tree: Clauses, word: int, head_unreal: bool) -> bool:
    head, relation = tree.head[word], tree.relation[word]
    if head is None:
        return tree.text.rstrip(" \n\"'”’)").endswith("?")
    governor, infinitive = tree.lemma[head], tree.marker(word).endswith("to")
    if relation == "conj":
        return head_unreal and (_is_bare(tree, word) or _is_condition(tree, head))
    if relation == "xcomp":
        # Not "had it repaired", "went fishing" or "likes skiing".
        needs_to = governor in ("have", "go", "like")
        return head_unreal or (governor in _PROSPECTIVE and (infinitive or not needs_to))
    if relation == "ccomp":
        return head_unreal or governor in _UNSURE or (infinitive and governor in _PROSPECTIVE)
    return infinitive and relation in ("advcl", "acl", "csubj")
