"""Choosing a language, and noticing text that is in another."""

from types import SimpleNamespace

import pytest

from frameind.errors import InputError
from frameind.formats import Source
from frameind.left_out import collect
from frameind.parsing import from_records, pipelines, spacy_parser
from frameind.parsing.detection import find_foreign, find_wholly_foreign
from frameind.parsing.languages.codes import normalise_code

ENGLISH = "The crew closed the valve before noon. Nobody was hurt, and the plant opened again on Monday."
GERMAN = "Die Mannschaft schloss das Ventil am Vormittag. Niemand wurde verletzt, und das Werk läuft wieder."


@pytest.fixture
def installed(monkeypatch):
    names = set()
    monkeypatch.setattr(pipelines, "util", SimpleNamespace(find_spec=names.__contains__))
    return names


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ("DE", "de"),
        ("de-AT", "de"),
        ("pt_BR", "pt"),
        ("deu", "de"),
        ("no", "nb"),
        (False, "nb"),
        ("grc", "grc"),
    ],
)
def test_codes(caplog, given, code):
    assert normalise_code(Source(language=given).language) == code and not caplog.records


@pytest.mark.parametrize("name", ["german", "Deutsch"])
def test_a_name_is_taken_for_its_code(caplog, name):
    assert normalise_code(name) == "de" and "data.language=de" in caplog.text


def test_british_english_is_english(caplog):
    british = from_records([ENGLISH], Source(language="en-GB"))
    assert british.language == "en" and british.sentences == from_records([ENGLISH]).sentences
    assert not caplog.records


def test_the_order_of_pipelines(installed):
    for name in ("de_dep_news_trf", "de_core_news_sm", "de_core_news_lg", "de_core_news_md"):
        installed.add(name)
        assert pipelines.find_pipeline("de") == name
    installed.add("en_core_web_lg")
    assert pipelines.find_pipeline("en") is None


@pytest.mark.parametrize(
    ("language", "text", "message"),
    [
        ("de", GERMAN, "for German is installed. Install one with: frameind setup de$"),
        ("lv", "Viņš aizvēra durvis.", "no pipeline for Latvian.*CoNLL-U.*data.parser"),
    ],
)
def test_a_language_without_a_pipeline(installed, language, text, message):
    with pytest.raises(InputError, match=message):
        from_records([text], Source(language=language))


@pytest.mark.parametrize(
    "texts", [[GERMAN], [GERMAN] * 3 + [ENGLISH], ["Er schläft.", "Wir warten.", "Es regnet nicht."]]
)
def test_foreign_text_is_refused_before_it_is_parsed(installed, monkeypatch, texts):
    monkeypatch.delattr(spacy_parser.Pipeline, "parse")
    with pytest.raises(
        InputError, match=r"in German, not English. Set data.language=de.*\n.*frameind setup de$"
    ):
        from_records(texts)


@pytest.mark.parametrize("keys", [{"language": "en"}, {"parser": "en_core_web_sm"}])
def test_the_users_choice_stands_with_a_warning(spacy_english, caplog, keys):
    assert from_records([GERMAN], Source(**keys), allow_empty=True).language == "en"
    assert "in German, not English. Set data.language=de" in caplog.text


def test_given_predicates_are_never_refused(caplog):
    assert from_records([{"text": GERMAN, "predicates": [{"spans": [[15, 22]]}]}]).uses
    assert "data.language=de" in caplog.text


@pytest.mark.parametrize("keys", [{}, {"language": "en"}])
def test_a_few_foreign_documents_are_left_out(caplog, keys):
    records = [{"id": f"report-{n}", "text": GERMAN if n in (2, 5) else ENGLISH} for n in range(9)]
    with collect() as found:
        corpus = from_records(records, Source(**keys))
    assert {s.doc for s in corpus.sentences} == {f"report-{n}" for n in (0, 1, 3, 4, 6, 7, 8)}
    assert [(item.place, item.text) for item in found] == [(f"document report-{n}", GERMAN) for n in (2, 5)]
    assert len(caplog.messages) == 2 and "data.language=de" in caplog.messages[0]


def test_one_long_foreign_document_does_not_decide_the_language():
    with collect() as found:
        corpus = from_records([ENGLISH, " ".join([GERMAN] * 20), ENGLISH])
    assert len({s.doc for s in corpus.sentences}) == 2
    assert [item.reason for item in found] == ["a document in another language"]


@pytest.mark.parametrize(
    "text",
    [
        "She shouted ayuda por favor, llamen una ambulancia and then fell.",
        "We loved the gnocchi alla sorrentina and the fritto misto di mare.",
    ],
)
def test_a_sentence_around_a_foreign_phrase_is_kept(text):
    assert find_foreign(text, "en") and find_wholly_foreign(text, "en") is None


def test_a_lexicons_language_is_no_reason_to_read_a_foreign_document():
    source = Source(language="en", inherits_language=True)
    assert not from_records([GERMAN], source, allow_empty=True).sentences


def test_a_document_in_two_languages_is_kept():
    text = " ".join([ENGLISH] * 4 + [GERMAN] * 8 + [ENGLISH] * 2)
    assert find_foreign(text, "en", 51) == "de" and find_wholly_foreign(text, "en") is None
    assert find_wholly_foreign(" ".join([GERMAN] * 14), "en") == "de"


def test_nouns_are_only_for_english(caplog):
    from_records([{"text": GERMAN, "predicates": [{"spans": [[15, 22]]}]}], Source(language="de", nouns=True))
    assert caplog.messages == ["data.nouns has no effect: event nouns are found only in English."]


def test_a_parser_of_another_language(spacy_english, caplog):
    from_records([GERMAN], Source(language="de", parser=spacy_english), allow_empty=True)
    assert "en_core_web_sm is for English, but the text is read as German" in caplog.text


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (GERMAN.upper(), "de"),
        ("La cuadrilla cerró la válvula por la mañana y nadie resultó herido.", "es"),
        ("De ploeg sloot de klep in de ochtend en niemand raakte gewond.", "nl"),
        ("L'équipe a fermé la vanne dans la matinée et personne n'a été blessé.", "fr"),
        ("Техник починил насос вчера вечером.", "ru"),
        ("技术员修好了水泵。", "zh"),
        ("तकनीशियन ने पंप ठीक किया।", "hi"),
    ],
)
def test_languages_are_named(text, language):
    assert find_foreign(text, "en") == language and find_foreign(text, language) is None
    assert find_foreign(ENGLISH, language) == "en"


@pytest.mark.parametrize(
    "text",
    [
        "Chop onions.",
        "Sauté gnocchi, pancetta, radicchio; add mascarpone, prosciutto, pecorino.",
        "HANS MÜLLER MET JÜRGEN SCHRÖDER IN DÜSSELDORF",
        "José García, María Rodríguez, Juan de la Cruz and Jan van der Meer resigned.",
        "2024-01-05 12:00:01 ERROR kubelet sshd segfault oom /var/lib/etcd retry_count=3",
        "pt c/o sob, hx copd, rx salbutamol prn, dx pneumothorax",
        "escherichia coli, staphylococcus aureus, klebsiella pneumoniae isolated",
        "The minister said “wir schaffen das nicht” and then left the hall without taking any questions.",
        "12 34 — 56",
        "",
    ],
)
def test_odd_english_is_english(text):
    assert find_foreign(text, "en") is None
