"""Learning referents, from a made-up corpus in LitBank's layout."""

import pytest
import torch

from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.parsing.reader.model import open_reader
from frameind.parsing.referents.chains import trace_referents
from frameind.parsing.referents.pairs import MOSTLY, SOMETIMES
from frameind.training.referents.examples import make_example, read_novel
from frameind.training.referents.fitting import fit_scorer
from frameind.training.referents.litbank import read_novels
from frameind.training.referents.people import list_people

NOVEL = "The/(1 king/1) met/ Tom/(2) 's/ aunt/ ./ | He/{} did/ n't/ smile/ ./"


def write_novels(folder, entity):
    sentences = [[word.split("/") for word in own.split()] for own in NOVEL.format(entity).split("|")]
    blocks = ("".join(f"d\t0\t0\t{form}\t_\t{mark}\n" for form, mark in words) for words in sentences)
    (own := folder / "coref/conll").mkdir(parents=True)
    text = "#begin document\n" + "\n".join(blocks)
    for name in "abc":
        (own / f"{name}.conll").write_text(text)
    return folder


def test_novels_are_read_as_running_text_and_some_are_held_out(tmp_path):
    (novel,) = read_novels(write_novels(tmp_path, "(1)"), "dev")
    assert novel == [
        ("The king met Tom's aunt.", [(0, 8, "1"), (13, 16, "2")]),
        ("He didn't smile.", [(0, 2, "1")]),
    ]
    assert len(list(read_novels(tmp_path, "train"))) == 2


@pytest.mark.parametrize(("entity", "right"), [("(1)", "king"), ("(2)", "tom")])
def test_the_scorer_learns_what_the_labels_say_and_the_same_each_time(tmp_path, entity, right):
    (novel,) = read_novels(write_novels(tmp_path, entity), "dev")
    example = make_example(novel, *read_novel(novel, Extractor(open_reader(), None)))
    scorer, again = (fit_scorer([example], {}) for _ in range(2))
    (referent,) = trace_referents(example.mentions, scorer.sketching(example.vectors), scorer).values()
    assert example.mentions.found[referent].key == right
    assert torch.equal(scorer.hidden.weight, again.hidden.weight)


def test_people_are_graded_by_their_senses(tmp_path):
    (tmp_path / "data.noun").write_text("00000003 18 n 01 Crane 0 001 @i 00000009 n 0000 | a poet\n")
    (tmp_path / "index.sense").write_text(
        "cook%1:18:00:: 00000001 1 5\n"
        "crane%1:06:00:: 00000002 2 0\ncrane%1:18:00:: 00000003 1 0\n"
        "hand%1:08:00:: 00000004 1 90\nhand%1:18:00:: 00000005 2 4\n"
    )
    assert list_people(tmp_path) == {"cook": MOSTLY, "hand": SOMETIMES}


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(InputError, match="coref"):
        list(read_novels(tmp_path, "train"))
    with pytest.raises(InputError, match=r"index\.sense"):
        list_people(tmp_path)
