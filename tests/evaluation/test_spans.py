import pytest

from frameind.corpus import Argument, Predicate, Sentence
from frameind.evaluation.alignment import align_answer
from frameind.evaluation.spans import score_spans

TEXT = 'The old pump broke down, and "oil" leaked @ noon.'
MEASURES = ("exact", "lenient", "exact_unlabelled", "lenient_unlabelled")


def mark(text, *events, **keys):
    """An event is its words, its frame, and the words of each slot."""

    def find(words):
        return ((start := text.index(words), start + len(words)),)

    predicates = tuple(
        Predicate(
            find(words), frame=frame, arguments=tuple(Argument(find(w), slot=s) for s, w in slots.items())
        )
        for words, frame, slots in events
    )
    return Sentence(text, predicates=predicates, **keys)


@pytest.mark.parametrize(
    ("answer", "events", "arguments"),
    [
        (("broke down,", "Fail", {"Part": "The old pump "}), (1, 1, 1, 1), (1, 1, 1, 1)),
        (("broke", "Fail", {"Part": "The old pump"}), (0, 1, 0, 1), (1, 1, 1, 1)),
        (("broke down", "Fail", {"Part": "old pump"}), (1, 1, 1, 1), (0, 1, 0, 1)),
        (("broke down", "Fail", {"Part": "pump"}), (1, 1, 1, 1), (0, 0, 0, 0)),
        (("broke down", "Fail", {"Part": TEXT}), (1, 1, 1, 1), (0, 0, 0, 0)),
        (("broke down", "Fail", {"Cause": "The old pump"}), (1, 1, 1, 1), (0, 0, 1, 1)),
        (("broke down", None, {"Part": "The old pump"}), (0, 0, 1, 1), (0, 0, 1, 1)),
        (("leaked", "Fail", {"Part": "The old pump"}), (0, 0, 0, 0), (0, 1, 0, 1)),
    ],
)
def test_each_measure(answer, events, arguments):
    scores = score_spans([mark(TEXT, ("broke down", "Fail", {"Part": "The old pump"}))], [mark(TEXT, answer)])
    assert tuple(scores["events"][measure]["f1"] / 100 for measure in MEASURES) == events
    assert tuple(scores["arguments"][measure]["f1"] / 100 for measure in MEASURES) == arguments


def test_a_gold_event_is_found_once_and_other_frames_may_be_left_out():
    gold = [mark(TEXT, ("broke down", "Fail", {}))]
    answer = [mark(TEXT, ("broke", "Fail", {}), ("down", "Fail", {}), ("leaked", "Flow", {}))]
    assert score_spans(gold, answer)["events"]["lenient"]["precision"] == pytest.approx(100 / 3)
    assert score_spans(gold, answer, {"Fail"})["events"]["lenient"]["precision"] == 50


RAN, SAT, AT = ("ran", "Run", {"Who": "Al"}), ("sat", "Sit", {"Who": "Bo"}), ("@", "At", {})


@pytest.mark.parametrize(
    ("gold", "answer"),
    [
        (
            [mark("- Al ran.\n\n- Bo  sat @ 9", RAN, SAT, AT)],
            [mark("Al ran.", RAN), mark("Bo  sat @ 9", SAT, AT)],
        ),
        (
            [mark("Al ran.", RAN), mark("Bo sat.", SAT)],
            [mark("Cy hid. Al ran. Bo sat.", RAN, SAT, ("hid", "X", {}))],
        ),
        ([mark("Al ran", RAN), mark("Al ran far")], [mark("Al ran far"), mark("Al ran", RAN)]),
        (
            [mark("Al ran", RAN, id="a"), mark("Al ran", id="b")],
            [mark("Al ran", id="b"), mark("Al ran", RAN, id="a")],
        ),
        (
            [mark("Al ran. <br> Bo sat.", RAN, SAT, id="a")],
            [mark("Al ran.", RAN, doc="a", offset=0), mark("Bo sat.", SAT, doc="a", offset=13)],
        ),
    ],
    ids=["cut", "joined", "within another", "by id", "by offset"],
)
def test_an_answer_is_moved_onto_the_gold_texts(gold, answer):
    assert align_answer(gold, answer) == gold


def test_what_reaches_beyond_a_gold_text_is_wrong_and_a_text_may_be_lacking():
    gold = [mark("Al ran.", RAN), mark("Cy hid.")]
    found, lacking = align_answer(gold, [mark("Bo sat Al ran.", ("ran", "Run", {"Who": "sat Al"}))])
    assert lacking is None
    scores = score_spans(gold[:1], [found])
    assert (scores["events"]["exact"]["f1"], scores["arguments"]["exact"]["f1"]) == (100, 0)
