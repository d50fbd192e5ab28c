"""What the reader finds in each kind of English text. The sentences are model-written and model-labelled."""

import random
from itertools import pairwise

import pytest

from frameind.features.passages import Passages
from frameind.formats import Source, to_records
from frameind.parsing import from_records, load

CAPITALS = {
    "THE FORKLIFT STRUCK A RACK.": "strike(THE FORKLIFT, A RACK)",
    "THE HOSE BURST.": "burst(THE HOSE)",
    "MAYOR BACKS NEW STADIUM": "back(MAYOR, NEW STADIUM)",
    "CHECK TIRE PRESSURE.": "check(TIRE PRESSURE)",
    "The clerk REJECTED the form.": "reject(The clerk, the form)",
    "THE DRIVER OPENED THE GATE ON MONDAY.": "open(THE DRIVER, THE GATE, ON MONDAY)",
    "A WELDER FELL FROM THE ROOF.": "fall(A WELDER, FROM THE ROOF)",
    "DO NOT OPEN THE DOOR.": "open(THE DOOR)",
}
HEADLINES = {
    "Senate Passes Tax Bill": "pass(Senate, Tax Bill)",
    "City Fines Landlord": "fine(City, Landlord)",
    "Police Probe Bank Raid": "probe(Police, Bank Raid)",
    "Fire forces school closure": "force(Fire, school closure)",
    "Man Arrested After Crash": "arrest(Man, After Crash)",
    "Court Blocks Sale": "block(Court, Sale)",
    "Storm Closes Schools": "close(Storm, Schools)",
    "Union rejects pay offer": "reject(Union, pay offer)",
}
ORDERS = {
    "Dice carrots.": "dice(carrots)",
    "Top with cheese.": "top(with cheese)",
    "Oil hinges.": "oil(hinges)",
    "Back up database.": "back up(database)",
    "Drain noodles and season with pepper.": "drain(noodles) season(with pepper)",
    "3. Insert card": "insert(card)",
    "Peel the potato, turnip and parsnip.": "peel(the potato, turnip and parsnip)",
    "swap out right front wheel": "swap out(right front wheel)",
    "weld cracks": "weld(cracks)",
    "tighten left mounting bolt": "tighten(left mounting bolt)",
    "replace left mirror": "replace(left mirror)",
    "clean cooling fan": "clean(cooling fan)",
}
NOTES = {
    "Closed hatch.": "close(hatch)",
    "Pump leaking.": "leak(Pump)",
    "- pump leaking at seal": "leak(pump, at seal)",
    "Filter replaced.": "replace(Filter)",
    "She cut it w/ shears.": "cut(She, it, w/ shears)",
    "A crane hit Employee #2 and stopped.": "hit(A crane, Employee #2) stop(A crane)",
    "Employees #1 and #2 lifted Unit # 3.": "lift(Employees #1 and #2, Unit # 3)",
    "Pump No. 3 leaked.": "leak(Pump No. 3)",
    "The No. 3 boiler exploded.": "explode(The No. 3 boiler)",
}
LOGS = {
    "2030-01-02T08:15:02Z [error] worker crashed": "crash(worker)",
    "Jan  2 08:15:02 web1 cron[311]: the job deleted two files": "delete(the job, two files)",
    "2030-01-02 08:15:02 DEBUG scheduler closed 3 sockets": "close(scheduler, 3 sockets)",
    "2030-01-02 08:15:02 ERROR the job failed": "fail(the job)",
    "I0102 08:15:02.000311    17 main.go:55] worker crashed": "crash(worker)",
    'time=08:15:02 level=error msg="the job deleted two files"': "delete(the job, two files)",
}
SPEECH = {
    "We gotta leave.": "leave(We)",
    "She's gonna paint it.": "paint(She, it)",
    "I wanna sell the car.": "want(I, na sell the car) sell(I, the car)",
    "‘What a day!’ said Omar.": "say(What a day, Omar)",
    "‘It is cold,’ muttered the guard.": "mutter(It is cold, the guard)",
    '"It sank," answered the pilot.': "sink(It) answer(It sank, the pilot)",
}
WITHOUT_VERBS = {
    "Test Results": "",
    "Water pump": "",
    "Oil leak.": "",
    "Human Rights Watch": "",
    "SAFETY CHECKS": "",
    "Interest Rates": "",
    "three mint leaves": "",
    "left brake light": "",
}
FUNCTION_WORDS = {
    "According to the driver, the brakes failed.": ["fail"],
    "We sell tools, including drills.": ["sell"],
    "The crew had to evacuate the building.": ["evacuate"],
    "They are going to close the plant.": ["close"],
    "We left the following day.": ["leave"],
    "There was a hole in the pipe.": ["there be"],
    "The pump has been leaking.": ["leak"],
    "The rope is old.": [],
}
MARKUP = {
    "**The <i>old</i> crane** lifted [a beam](http://a.org).": "lift(The old crane, a beam)",
    "AT&amp;T sold the com-\npany.": "sell(AT&T, the company)",
    "A local firm de- stroyed it.": "destroy(A local firm, it)",
    "The\u200bbaker sl\u200biced\u200bbread.": "slice(The baker, bread)",
    "A tug towed the old\n7\n\fHarbour Works Bulletin\nferry.": "tow(A tug, the old ferry)",
}
# The last verb, with all its arguments.
IMPLIED = {
    "She was stung and fainted.": "faint: nsubj She",
    "The pump was repaired and restarted.": "restart: obj The pump",
    "He was treated and discharged the same day.": "discharge: obj He; obl the same day",
    "A steel plate slid down the chute striking the worker.": "strike: nsubj A steel plate; obj the worker",
    "He was painting when a pipe fell from the rack, hitting his foot.": "hit: nsubj a pipe; obj his foot",
    "He was pinned by a truck carrying gravel.": "carry: nsubj a truck; obj gravel",
    "He was hit by a brick, suffering a cut.": "suffer: nsubj He; obj a cut",
    "He was struck by a van while walking across the yard.": "walk: nsubj He; obl across the yard",
    "A mechanic reached into the press and lost two fingers.": "lose: nsubj A mechanic; obj two fingers",
    "She tripped and bruised her knee.": "bruise: nsubj She; obj her knee",
    "He used a grinder to cut the bolt.": "cut: nsubj He; obj the bolt",
    "The truck hit a parked car.": "park: obj car",
    "The rail prevented him from falling.": "fall: nsubj him",
    "We asked the driver to move the van.": "move: nsubj the driver; obj the van",
    "I liked the book that she wrote.": "write: obj the book; nsubj she",
}
PHRASES = {
    "The crane hit the rigger in the back.": "hit: nsubj The crane; obj the rigger; obl in the back",
    "The valve was replaced by the crew.": "replace: obj The valve; nsubj by the crew",
    "He fell through a skylight to the floor.": "fall: nsubj He; obl through a skylight; obl to the floor",
    "The pipe rolled off the rack.": "roll: nsubj The pipe; obl off the rack",
    "He cut the rope with a knife.": "cut: nsubj He; obj the rope; obl with a knife",
    "They gave her a medal.": "give: nsubj They; iobj her; obj a medal",
    "They shut the plant down.": "shut down: nsubj They; obj the plant",
    "We said that the rope was old.": "say: nsubj We; ccomp that the rope was old",
    "She fainted because of the heat.": "faint: nsubj She; obl because of the heat",
    "In fact the rope broke.": "break: nsubj the rope",
}
FILLERS = {
    "Anna Berg resigned.": ["Berg"],
    "Mr. Okafor phoned me.": ["Okafor", "me"],
    "The Security Council met.": ["Council"],
    "The children climbed onto the shelves.": ["child", "shelf"],
    "We said that the rope was old.": ["we", "old"],
    "Two men fell from a tall ladder.": ["man", "ladder"],
}
LEMMAS = {
    "They installed it.": ["install"],
    "She organised the trip.": ["organise"],
    "He lay on the floor.": ["lie"],
    "They will lay the cable there.": ["lay"],
    "We plan to found a firm.": ["plan", "found"],
    "We found a crack.": ["find"],
    "He bore the cost.": ["bear"],
    "The choir was singing.": ["sing"],
    "She picked it up.": ["pick up"],
}
# Each text has a bar where a sentence ends.
SENTENCES = [
    "Lund et al. [12] weighed the samples.",
    "The diet reduced body weight.31 |Volunteers liked it.",
    "We locked the gate.|the guard left.",
    "Chloe\u0308 bought the cafe\u0301. |Rene\u0301 left.",
    "Preheat oven to 180C. |Whisk eggs.",
    "Bake at 350°F. |Serve warm.",
    "Dr. Amin of St. Mary's saw him at 3 p.m. on Friday.",
    "Pump No. 3 leaked. |We shut it down.",
    '"Stop!" she shouted. |He stopped.',
    "THE BELT SNAPPED. |THE LINE STOPPED.",
]
QUOTES = '‘’"!,'


def name_events(sentences):
    return " ".join(
        f"{p.lemma}({', '.join(s.words(a.spans).strip(QUOTES) for a in p.arguments)})"
        for s in sentences
        for p in s.predicates
    )


def name_relations(sentences):
    events = [
        f"{p.lemma}: " + "; ".join(f"{a.realisation.relation} {s.words(a.spans)}" for a in p.arguments)
        for s in sentences
        for p in s.predicates
    ]
    return "".join(events[-1:])


def list_fillers(sentences):
    return [a.filler for s in sentences for p in s.predicates for a in p.arguments]


def list_lemmas(sentences):
    return [p.lemma for s in sentences for p in s.predicates]


KINDS = {
    "capitals": (CAPITALS, name_events, 0.7),
    "headlines": (HEADLINES, name_events, 0.6),
    "orders": (ORDERS, name_events, 0.6),
    "notes": (NOTES, name_events, 0.6),
    "logs": (LOGS, name_events, 0.6),
    "speech": (SPEECH, name_events, 0.6),
    "without verbs": (WITHOUT_VERBS, name_events, 0.6),
    "function words": (FUNCTION_WORDS, list_lemmas, 0.6),
    "markup": (MARKUP, name_events, 0.8),
    "implied arguments": (IMPLIED, name_relations, 0.7),
    "phrases": (PHRASES, name_relations, 0.7),
    "fillers": (FILLERS, list_fillers, 0.8),
    "lemmas": (LEMMAS, list_lemmas, 0.75),
}


@pytest.mark.parametrize(("right", "describe", "share"), KINDS.values(), ids=KINDS)
def test_verbs_and_their_arguments(check, right, describe, share):
    check(right, describe, share, nouns=False)


def test_sentence_ends(check):
    right = {text.replace("|", ""): [part.strip() for part in text.split("|")] for text in SENTENCES}
    check(right, lambda sentences: [sentence.text for sentence in sentences], 0.7, nouns=False)


def test_a_file_that_mixes_the_kinds_with_single_line_ends(tmp_path, cache_dir):
    texts = [*CAPITALS, *HEADLINES, *NOTES, *LOGS, *(text for text in ORDERS if not text.islower())]
    random.Random(0).shuffle(texts)
    (path := tmp_path / "mixed.txt").write_text("\n".join(texts), "utf-8")
    sentences = load(Source(path=path, nouns=False), cache_dir).sentences
    assert len({sentence.text for sentence in sentences} & set(texts)) >= 0.9 * len(texts)
    for tokens in (sentence.tokens for sentence in sentences):
        assert sum(token.head is None for token in tokens) == 1
        assert all(a.start < a.end <= b.start for a, b in pairwise(tokens))


def test_spans_leave_out_markup_and_page_headers(cache_dir):
    first, *_, last = from_records(list(MARKUP), Source(nouns=False), cache_dir).sentences
    slices = [
        [s.text[slice(*span)] for span in a.spans] for s in (first, last) for a in s.predicates[0].arguments
    ]
    assert slices == [["The", "old", "crane"], ["a beam"], ["A tug"], ["the old", "ferry"]]


def test_the_encoder_reads_plain_words_also_of_a_stored_run():
    text = "**The <i>old</i> crane** lif-\nted AT&amp;T's\n7\n\fHarbour Bulletin\nmast."
    parsed = from_records([text], Source(nouns=False))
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
