import random

import pytest

from frameind.corpus import Token
from frameind.features.passages import Passages
from frameind.formats import Source, to_records
from frameind.parsing import from_records, load
from frameind.parsing.spacy_parser import DEFAULT, Pipeline
from frameind.parsing.styles import Repairing
from frameind.parsing.styles.casing import recase

EVENTS = {
    "THE FORKLIFT STRUCK A RACK.": "strike(THE FORKLIFT, A RACK)",
    "THE HOSE BURST.": "burst(THE HOSE)",
    "MAYOR BACKS NEW STADIUM": "back(MAYOR, NEW STADIUM)",
    "CHECK TIRE PRESSURE.": "check(TIRE PRESSURE)",
    "The clerk REJECTED the form.": "reject(The clerk, the form)",
    "Senate Passes Tax Bill": "pass(Senate, Tax Bill)",
    "City Fines Landlord": "fine(City, Landlord)",
    "Police Probe Bank Raid": "probe(Police, Bank Raid)",
    "Fire forces school closure": "force(Fire, school closure)",
    "Dice carrots.": "dice(carrots)",
    "Top with cheese.": "top(with cheese)",
    "Oil hinges.": "oil(hinges)",
    "Back up database.": "back up(database)",
    "Drain noodles and season with pepper.": "drain(noodles) season(with pepper)",
    "3. Insert card": "insert(card)",
    "Closed hatch.": "close(hatch)",
    "Pump leaking.": "leak(Pump)",
    "2030-01-02T08:15:02Z [error] worker crashed": "crash(worker)",
    "Jan  2 08:15:02 web1 cron[311]: the job deleted two files": "delete(the job, two files)",
    "2030-01-02 08:15:02 DEBUG pool-1 closed 3 sockets": "close(pool-1, 3 sockets)",
    "I0102 08:15:02.000311    17 main.go:55] worker crashed": "crash(worker)",
    'time=08:15:02 level=error msg="the job deleted two files"': "delete(the job, two files)",
    "VALVE STUCK OPEN.": "stick(VALVE, OPEN)",
    "- pump leaking at seal": "leak(pump, at seal)",
    "She cut it w/ shears.": "cut(She, it, with shears)",
    "I wanna sell the car.": "want(I, to sell the car) sell(I, the car)",
    "We gotta leave.": "leave(We)",
    "SHE'S GONNA PAINT IT.": "paint(SHE, IT)",
    "Lemme check the oil.": "let(me, check the oil) check(me, the oil)",
    "She's fixin' the roof.": "fix(She, the roof)",
    "A crane hit Employee #2 and stopped.": "hit(A crane, Employee #2) stop(A crane)",
    "Employees #1 and #2 lifted Unit # 3.": "lift(Employees #1 and #2, Unit # 3)",
    "Pump No. 3 leaked.": "leak(Pump No. 3)",
    "The No. 3 boiler exploded.": "explode(The No. 3 boiler)",
    "**The <i>old</i> crane** lifted [a beam](http://a.org).": "lift(The old crane, a beam)",
    "AT&amp;T sold the com-\npany.": "sell(AT&T, the company)",
    "A well-\nknown firm de- stroyed it.": "destroy(A well-known firm, it)",
    "The\u200bcook sl\u200biced\u200bbread.": "slice(The cook, bread)",
    "A tug towed the old\n7\n\fHarbour Works Bulletin\nferry.": "tow(A tug, the old ferry)",
}
HEADINGS = [
    "Test Results",
    "Water pump",
    "Cause",
    "Oil leak.",
    "Human Rights Watch",
    "SAFETY CHECKS",
    "Interest Rates",
]
VERBS_ONLY = Source(nouns=False)


def describe(sentence):
    return " ".join(
        f"{p.lemma}({', '.join(sentence.words(a.spans) for a in p.arguments)})"
        for p in sentence.predicates
        if p.lemma != "know"
    )


@pytest.fixture(scope="module")
def corpus(cache_dir):
    return from_records([*EVENTS, *HEADINGS], VERBS_ONLY, cache_dir)


@pytest.fixture
def sentence(corpus):
    def sentence(text):
        (found,) = (s for s in corpus.sentences if s.doc == str([*EVENTS, *HEADINGS].index(text)))
        return found

    return sentence


@pytest.mark.parametrize("text", [*EVENTS, *HEADINGS])
def test_events(sentence, text):
    found = sentence(text)
    assert (found.text, describe(found)) == (text, EVENTS.get(text, ""))
    assert sum(token.head is None for token in found.tokens) == 1
    assert all(a.start < a.end <= b.start for a, b in zip(found.tokens, found.tokens[1:], strict=False))


def test_a_file_that_mixes_the_styles_with_single_line_ends(tmp_path, cache_dir):
    texts = [text for text in EVENTS if "\f" not in text]
    for seed in range(3):
        random.Random(seed).shuffle(texts)
        (path := tmp_path / "mixed.txt").write_text("\n".join(texts), "utf-8")
        found = load(Source(path=path, nouns=False), cache_dir).sentences
        assert list(map(describe, found)) == [EVENTS[text] for text in texts]


@pytest.mark.parametrize("heat", ["180C", "350°F", "200 °C"])
def test_a_temperature_can_end_a_sentence(heat):
    found = from_records([f"Preheat oven to {heat}. Whisk eggs."], VERBS_ONLY).sentences
    assert list(map(describe, found)) == [f"preheat(oven, to {heat})", "whisk(eggs)"]


def test_spans_leave_out_markup_and_page_headers(sentence):
    def slices(start):
        found = sentence(next(text for text in EVENTS if text.startswith(start)))
        return [[found.text[slice(*span)] for span in a.spans] for a in found.predicates[0].arguments]

    assert slices("**The") == [["The", "old", "crane"], ["a beam"]]
    assert slices("A tug") == [["A tug"], ["the old", "ferry"]]


def test_a_headline_in_the_past_is_passive_and_gonna_is_no_fact(cache_dir):
    found = from_records(["Man Arrested After Crash", "He's gonna fix it.", "Court Blocks Sale"], VERBS_ONLY)
    arrest, fix, block = (use.predicate for use in found.uses)
    assert arrest.arguments[0].realisation.name == "subject of a passive"
    assert (fix.hypothetical, block.hypothetical) == (True, False)


def test_the_encoder_reads_plain_words_also_of_a_stored_run():
    text = "**The <i>old</i> crane** lif-\nted AT&amp;T's\n7\n\fHarbour Bulletin\nmast."
    parsed = from_records([text], VERBS_ONLY)
    for corpus in (parsed, from_records(to_records(parsed))):
        (use,) = corpus.uses
        read, start, end = Passages(corpus).word(use, use.predicate.spans[0])
        assert (read, read[start:end]) == ("The old crane lifted AT&T's mast.", "lifted")
        read, start, end = Passages(corpus, lemmatise=True).word(use, use.predicate.spans[0])
        assert read[start:end] == "lift" and "<" not in read


def test_the_encoder_reads_given_predicates_without_markup():
    records = [
        {"text": "It <b>sank</b>.", "predicates": [{"spans": [[6, 10]]}]},
        {"text": "It <!-- sank -->.", "predicates": [{"spans": [[8, 12]]}]},
    ]
    corpus = from_records(records)
    targets = [tuple(Passages(corpus).word(use, use.predicate.spans[0])) for use in corpus.uses]
    assert targets == [("It sank.", 3, 7), (records[1]["text"], 8, 12)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("NASA DIDN'T TELL MR. BAKER IN NEW YORK. I DID.", "NASA didn't tell Mr. Baker in New York. I did."),
        ("Storm Closes Schools in Paris", "Storm closes schools in Paris"),
        ("Please DO NOT OPEN the door.", "Please do not open the door."),
        ("The AIDS unit of the WHO uses SWIFT.", None),
        ("Royal Bank of Scotland", None),
    ],
)
def test_recasing_keeps_names_and_acronyms(text, expected):
    assert recase(text) == (expected or text)


class Recording:
    def __init__(self, language, parse):
        self.language, self._parse, self.seen = language, parse, []

    def parse(self, texts, whole=False):
        self.seen += (texts := list(texts))
        return self._parse(texts, whole=whole)


def test_prose_is_parsed_once_and_as_it_is():
    texts = [
        "The crew left. Anna signed the permit, and prices rose.",
        "Close the door, please.",
        "Good food.",
    ]
    Repairing(parser := Recording("en", Pipeline(DEFAULT, None).parse)).parse(texts)
    assert parser.seen == texts


def test_other_languages_get_no_english_repairs():
    texts = ["DER HUND WAR ALT", "Die Gift Tag Hat Not", "Hat Rat.", "Haus No. 3 gonna"]
    parser = Recording("de", lambda ts, whole: {t: [[Token(0, len(t), "", "X", None, "ROOT")]] for t in ts})
    Repairing(parser).parse([*texts, "2030-01-02 08:15:02 INFO Dienst startet"])
    assert parser.seen == ["Der Hund war alt .", *texts[1:], "Dienst startet ."]
