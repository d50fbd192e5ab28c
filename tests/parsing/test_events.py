"""What the event table says of a use: whether it happened, when and where."""

from functools import partial

import pytest

from frameind.corpus import Predicate, Sentence
from frameind.parsing import analyse_sentences

NEGATED = {
    "The valve leaked.": {"leaked": False},
    "The valve did not leak.": {"leak": True},
    "The valve didn’t leak.": {"leak": True},
    "The valve never leaked.": {"leaked": True},
    "The valve no longer leaks oil.": {"leaks": True},
    "No valve leaked.": {"leaked": True},
    "Nobody inspected the valve.": {"inspected": True},
    "We found no damage.": {"found": True},
    "The valve failed to open.": {"open": True, "failed": False},
    "The valve never failed to open.": {"open": False},
    "We were unable to open the valve.": {"open": True},
    "We did not manage to open the valve.": {"open": True},
    "We did not inspect or replace the valve.": {"replace": True},
    "The valve did not open but leaked.": {"leaked": False},
    "The valve neither opened nor closed.": {"closed": True},
    "He left without closing the valve.": {"closing": True},
    "The seal prevented the valve from leaking.": {"leaking": True},
    "The valve not only leaked but exploded.": {"leaked": False},
    "We did not know that the valve leaked.": {"leaked": False},
    "The valve that did not leak was replaced.": {"replaced": False},
}
HYPOTHETICAL = {
    "The valve has leaked.": {"leaked": False},
    "The valve might leak.": {"leak": True},
    "The valve could have leaked.": {"leaked": True},
    "If the valve leaks, the alarm sounds.": {"leaks": True},
    "If the valve breaks, we replace it.": {"replace": True},
    "Had the valve leaked, we would have noticed.": {"leaked": True},
    "Did the valve leak?": {"leak": True},
    "Replace the valve.": {"Replace": True},
    "We plan to replace the valve.": {"replace": True, "plan": False},
    "We want them to replace the valve.": {"replace": True},
    "We managed to replace the valve.": {"replace": False},
    "We suspect that the valve leaked.": {"leaked": True},
    "We confirmed that the valve leaked.": {"leaked": False},
    "They should drain the tank and replace the valve.": {"replace": True},
    "They closed the valve to stop the leak.": {"stop": True},
    "We will replace the valve that leaked.": {"leaked": False},
    "The truck almost hit a worker.": {"hit": True},
}
CIRCUMSTANCES = {
    "Yesterday we worked here.": {"Yesterday": "time", "here": "place"},
    "At 10:30 the pump failed near the gate.": {"At 10:30": "time", "near the gate": "place"},
    "The firm opened in 1998.": {"in 1998": "time"},
    "The pump failed on 3 March.": {"on 3 March": "time"},
    "The pump failed during the inspection.": {"during the inspection": "time"},
    "The pump failed when the power dropped.": {"when the power dropped": "time"},
    "She works in Riga.": {"in Riga": "place"},
    "They moved the pump from the yard to the warehouse.": {},
    "The index rose to 2000.": {},
    "We rely on Anna.": {},
    "The factory changed the deadline.": {},
}


@pytest.fixture(params=["reader", "spacy"])
def check_verbs(request, check):
    """The rules make no mistake on spaCy's parses of these sentences."""
    if request.param == "reader":
        return partial(check, share=0.8, nouns=False)
    return partial(check, share=1, nouns=False, parser=request.getfixturevalue("spacy_english"))


@pytest.mark.parametrize(("flag", "right"), [("negated", NEGATED), ("hypothetical", HYPOTHETICAL)])
def test_whether_it_happened(check_verbs, flag, right):
    def describe(sentences):
        flags = {s.words(p.spans): getattr(p, flag) for s in sentences for p in s.predicates}
        return {word: flags.get(word) for word in right.get(sentences[0].text, ())}

    check_verbs(right, describe)


def test_both_flags_in_either_scheme(either):
    sentence = either(
        "If/SCONJ/3/mark it/PRON/3/nsubj rains/V/7/advcl we/PRON/7/nsubj do/AUX/7/aux not/PART/7/advmod "
        "work/INF/0/root"
    )
    flags = [(p.negated, p.hypothetical) for p in sentence.predicates]
    assert flags == [(False, True), (True, True)]


def test_no_flags_without_a_parse():
    (sentence,) = analyse_sentences([Sentence("It may not run", predicates=(Predicate(((11, 14),)),))], "en")
    assert [(p.lemma, p.negated, p.hypothetical) for p in sentence.predicates] == [("run", False, False)]


def test_english_words_count_only_in_english(given):
    sentence = given("Ele/PRON/2/nsubj mora/V/0/root no/D/4/det Porto/PROPN/2/obj")
    assert [analyse_sentences([sentence], code)[0].predicates[0].negated for code in ("en", "pt")] == [
        True,
        False,
    ]


def circumstances(sentence):
    found = {
        sentence.words(a.spans): a.realisation.circumstance
        for p in sentence.predicates[:1]
        for a in p.arguments
    }
    return {words: kind for words, kind in found.items() if kind}


def test_times_and_places(check_verbs):
    check_verbs(CIRCUMSTANCES, lambda sentences: circumstances(sentences[0]))


def test_times_and_places_in_either_scheme(either):
    sentence = either(
        "On/P/2/case Monday/PROPN/4/obl we/PRON/4/nsubj worked/V/0/root in/P/7/case the/D/7/det yard/N/4/obl"
    )
    assert circumstances(sentence) == {"On Monday": "time", "in the yard": "place"}
