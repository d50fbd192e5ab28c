import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind.formats import Source
from frameind.parsing import from_records
from frameind.parsing.languages.english_verbs import find_verb, respell
from frameind.parsing.languages.infinitives import split_enclitics
from frameind.parsing.lemmas import lemmatise_form, lemmatise_word

PARADIGMS = """
    install instal installs installed installing, have has had having hav, unfold unfolded unfolding,
    sing sings singing sang sung, singe singed singeing, bear bore born borne bears, bore bored boring,
    lie lying lain lay lied, lay laid laying, find found finding, found founded, fall fell fallen,
    fell felled, see saw seen seeing, saw sawed, think thinking thought, follow following,
    develop developed developing, fix fixes fixed, cancel cancelled canceled, prefer preferred,
    feed fed feeding, need needed, agree agreed agrees, hope hoping, hop hopping, go goes goin gone,
    discuss discussed, focus focuses focused focussed, panic panicked, breathe breathing, use using,
    organise organised, organize organizing, analyse analysed, colour coloured, practise practised,
    fulfill fulfil fulfilled, advise advised, surprise surprised, re-install re-installed
"""


@pytest.mark.parametrize("paradigm", PARADIGMS.split(","), ids=lambda paradigm: paradigm.split()[0])
def test_every_form_has_one_lemma(paradigm):
    lemma, *forms = paradigm.split()
    assert {find_verb(form, before="he") for form in forms} == {find_verb(lemma, before="to")} == {lemma}


def test_british_spellings_are_compared_as_american():
    british = ["organise", "analyse", "colour", "practise", "centre", "advise", "despise", "devour"]
    american = ["organize", "analyze", "color", "practice", "center", "advise", "despise", "devour"]
    assert list(map(respell, british)) == american


@pytest.mark.parametrize(
    ("tag", "pairs"),
    [
        ("VERB Tense=Past|VerbForm=Fin", "found:find lay:lie saw:see FELL:fall Laid:lay"),
        ("VERB VerbForm=Inf", "found:found lay:lay saw:saw Fix:fix"),
        ("AUX VerbForm=Fin", "’ll:will wo:will 'd:would could:could 's:be were:be Has:have"),
        ("NOUN Number=Plur", "Injuries:injury feet:foot leaves:leaf lives:life bearings:bearing 1990s:1990s"),
        ("NOUN Number=Sing", "Building:building thought:thought lens:lens ﬁre:fire"),
        ("PROPN ", "Burns:Burns"),
        ("PRON PronType=Prs", "me:I I:I Them:they"),
    ],
)
def test_a_words_lemma_follows_from_its_tag(tag, pairs):
    right = dict(pair.split(":") for pair in pairs.split())
    assert {form: lemmatise_word(form, *tag.split(" ")) for form in right} == right


def test_the_parsers_lemmas_are_mended(spacy_english):
    text = (
        "They installed it. She organised the trip. He lay on the floor. They lay the cable there. "
        "We plan to found a firm. He bore the cost. The choir was singing."
    )
    lemmas = from_records([text], Source(parser=spacy_english, nouns=False)).lemmas
    assert lemmas == ["install", "organise", "lie", "lay", "plan", "found", "bear", "sing"]


def test_given_lemmas_stay():
    token = {"span": [0, 9], "lemma": "instal", "pos": "VERB", "head": -1, "relation": "ROOT"}
    records = [
        {"text": "Installed", "tokens": [token]},
        {"text": "Organised", "predicates": [{"spans": [[0, 9]], "lemma": "organise"}]},
    ]
    assert from_records(records).lemmas == ["instal", "organise"]


@pytest.mark.parametrize("parse", [False, True])
def test_a_noun_keeps_its_own_lemma(parse):
    text = "The building of roads caused injuries and heart attacks."
    spans = [[4, 12], [29, 37], [42, 55]]
    record = {"text": text, "predicates": [{"spans": [span], "pos": "NOUN"} for span in spans]}
    assert from_records([record], Source(parse=parse)).lemmas == ["building", "injury", "heart attack"]


def test_a_given_separable_verb_is_joined():
    record = {"text": "Sie bringt es zurück.", "predicates": [{"spans": [[4, 10], [14, 20]]}]}
    assert from_records([record], Source(language="de")).lemmas == ["zurückbringen"]


@pytest.mark.parametrize(
    "parts", ["dár se lo", "reparar la", "utilizándo la", "ir se", "díga me", "reparte", "charla", "teníamos"]
)
def test_enclitics(parts):
    assert split_enclitics(parts.replace(" ", "")) == parts.split()


@given(st.text("aeiodgnrstl-'í", min_size=1, max_size=9), st.sampled_from(["en", "de", "es", "nl"]))
def test_any_word_gets_a_lemma(form, language):
    assert lemmatise_form(form, language) and "".join(split_enclitics(form)) == form
    assert respell(respell(form)) == respell(form)
