"""What UD's features alone tell, in languages that have no module."""

import pytest

from frameind.corpus import Sentence, Token
from frameind.formats import Source
from frameind.parsing import analyse_sentences, load


@pytest.fixture
def read(tmp_path):
    def read(language, *rows):
        """A row is the number, form, part of speech, features, head and relation."""
        lines = []
        for number, form, pos, features, head, relation in map(str.split, rows):
            lines.append("\t".join([number, form, form, pos, "_", features, head, relation, "_", "_"]))
        (path := tmp_path / "one.conllu").write_text("\n".join(lines) + "\n\n", "utf-8")
        return load(Source(path=path, language=language)).sentences[0].predicates

    return read


@pytest.mark.parametrize(
    ("form", "ending", "subjects"),
    [
        ("lähdin", "Number=Sing|Person=1", []),
        ("lähtivät", "Number=Plur|Person=3", []),
        ("lähti", "Number=Sing|Person=3", ["Bussi"]),
    ],
)
def test_a_subject_is_inherited_only_if_the_verb_agrees(read, form, ending, subjects):
    _, second = read(
        "fi",
        "1 Bussi NOUN Case=Nom|Number=Sing 2 nsubj",
        "2 tuli VERB Number=Sing|Person=3|VerbForm=Fin 0 root",
        "3 ja CCONJ _ 4 cc",
        f"4 {form} VERB {ending}|VerbForm=Fin 2 conj",
    )
    assert [argument.filler for argument in second.arguments] == subjects


def test_cases_tell_slots_apart_and_polarity_negates(read):
    (predicate,) = read(
        "fi",
        "1 Auto NOUN Case=Nom 3 nsubj",
        "2 ei AUX Person=3|Polarity=Neg 3 aux",
        "3 ajanut VERB VerbForm=Part|Voice=Act 0 root",
        "4 talosta NOUN Case=Ela 3 obl",
        "5 kylään NOUN Case=Ill 3 obl",
    )
    assert predicate.negated
    assert [argument.realisation.marker for argument in predicate.arguments] == ["", "elative", "illative"]


def test_a_negative_pronoun_negates(read):
    (predicate,) = read("it", "1 Nessuno PRON PronType=Neg 2 nsubj", "2 parla VERB Person=3 0 root")
    assert predicate.negated


def test_a_numbered_thing_is_counted_by_its_noun(read):
    (predicate,) = read(
        "fi", "1 bussi NOUN _ 2 compound", "2 # SYM _ 4 nsubj", "3 7 NUM _ 2 flat", "4 tuli VERB _ 0 root"
    )
    assert [argument.filler for argument in predicate.arguments] == ["bussi"]


def test_a_preposition_inside_a_word_is_the_marker_by_itself(read):
    (predicate,) = read(
        "he", "1 הלך VERB _ 0 root", "2-3 לבית _ _ _ _", "2 ל ADP _ 3 case", "3 בית NOUN _ 1 obl"
    )
    assert [(a.realisation.marker, a.filler) for a in predicate.arguments] == [("ל", "בית")]


@pytest.mark.parametrize("chained", [True, False], ids=["spaCy", "UD"])
def test_a_thousand_conjuncts_share_their_subject_and_negation(chained):
    forms = ["it", "never", *["leak"] * 1000, "or", "burst"]
    links = [("PRON", 2, "nsubj"), ("ADV", 2, "advmod"), ("VERB", None, "ROOT" if chained else "root")]
    links += [("VERB", word - 1 if chained else 2, "conj") for word in range(3, 1002)]
    links += [("CCONJ", 1001 if chained else 1003, "cc"), ("VERB", 1001 if chained else 2, "conj")]
    tokens = tuple(Token(6 * i, 6 * i + len(form), form, *links[i]) for i, form in enumerate(forms))
    sentence = Sentence("".join(form.ljust(6) for form in forms), tokens=tokens, predicates=None)
    predicates = analyse_sentences([sentence], "en")[0].predicates
    assert len(predicates) == 1001
    assert {(p.negated, *(a.filler for a in p.arguments)) for p in predicates} == {(True, "it")}
