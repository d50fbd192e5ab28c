from collections import Counter

import numpy as np
import pytest

from frameind import InputError, Lexicon
from frameind.features import HiddenStates
from frameind.lexicon import prototypes
from frameind.lexicon.describe import Describer
from frameind.lexicon.senses import number_senses


def test_counts_are_those_of_the_annotations(lexicon, finished, predicates):
    found = predicates(finished)
    verbs = {(frame.name, verb): uses for frame in lexicon.frames for verb, uses in frame.verbs.items()}
    slots = {(frame.name, slot.name): slot.uses for frame in lexicon.frames for slot in frame.slots}
    assert verbs == Counter((p["frame"], p["lemma"]) for p in found)
    assert slots == Counter((p["frame"], a["slot"]) for p in found for a in p["arguments"])
    sizes = [frame.uses for frame in lexicon.frames]
    assert sizes == sorted(sizes, reverse=True)


def test_a_frame_is_described(lexicon):
    frame = lexicon.frame("Value_change")
    assert {"increase", "decline"} <= set(frame.substitutes)
    assert not set(frame.substitutes) & set(frame.verbs)
    assert frame.examples[0].verb == next(iter(frame.verbs))
    assert (frame.slots[0].name, next(iter(frame.slots[0].fillers))) == ("Quantity", "price")
    assert "Ascending" in frame.neighbours and "Value_change" not in frame.neighbours
    assert list(frame.neighbours.values()) == sorted(frame.neighbours.values(), reverse=True)
    employee = lexicon.frame("Dismissing").slots[0]
    assert set(employee.realisations) == {"object", "subject of a passive"}


def test_fillers_are_words_as_a_reader_expects_them(lexicon, publish, marked):
    assert "me" in next(slot for slot in lexicon.frame("Billing").slots if slot.name == "Customer").fillers
    unparsed = Lexicon.load(publish([marked("[The U.N. (and NATO)] *met*.", "meet", "Meeting", ["Party"])]))
    assert unparsed.frames[0].slots[0].fillers == {"nato": 1}


def test_examples_are_uses_of_their_frame(lexicon, finished, predicates):
    uses = {(p["frame"], p["text"], tuple(map(tuple, p["spans"]))) for p in predicates(finished)}
    for frame in lexicon.frames:
        assert frame.examples
        assert {(frame.name, example.text, example.spans) for example in frame.examples} <= uses


def test_prototypes_read_in_blocks_are_the_means_of_whole_features(demo, bert, monkeypatch):
    monkeypatch.setattr(prototypes, "_ROWS_AT_ONCE", 7)
    numbers, keys = number_senses(demo)
    fitted = prototypes.Prototypes.fit("middle", demo, bert, numbers)
    rows = HiddenStates((6,), word="all", subword="mean")(demo, bert)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    means = np.array([rows[numbers == number].mean(axis=0) for number in range(len(keys))])
    centre = means.sum(axis=0) / (len(means) + 1)
    np.testing.assert_allclose(fitted.centre, centre, atol=1e-5)
    centred = means - centre
    np.testing.assert_allclose(fitted.vectors, centred / np.linalg.norm(centred, axis=1)[:, None], atol=1e-3)


@pytest.mark.parametrize("sample", [-1, 1.5, "all"])
def test_a_sample_is_a_count(sample):
    with pytest.raises(InputError, match=r"lexicon\.sample"):
        Describer(sample)
