"""Writing a run's folder: its annotations, its lexicon, and all that is made from them."""

from __future__ import annotations

from pathlib import Path

from frameind.corpus import Corpus
from frameind.evaluation.scores import Scores, evaluate
from frameind.formats import jsonl, semeval
from frameind.lexicon.lexicon import Lexicon
from frameind.outputs import original_labels
from frameind.outputs.views import write_views
from frameind.storage.atomic import atomically

ANNOTATIONS = "annotations.jsonl"
LABELS = "labels.json"


def write_outputs(folder: Path, lexicon: Lexicon, annotated: Corpus, gold: Corpus, scores: Scores) -> None:
    """``annotated`` has the labels of ``lexicon``, which has no corrections yet."""
    lexicon.save(folder / "lexicon")
    answers = gold.gold()
    original_labels.write(
        folder / LABELS, original_labels.OriginalLabels(annotated.labels(), answers), annotated
    )
    write_views(folder, lexicon, annotated, answers.frames, scores)


def write_all(folder: Path, lexicon: Lexicon, annotated: Corpus, gold: Corpus) -> Scores:
    """The annotations, and all that is made from them."""
    scores = evaluate(gold, annotated.labels())
    with atomically(folder / ANNOTATIONS) as draft:
        jsonl.write(annotated, draft)
    semeval.write_answers(annotated, folder)
    write_views(folder, lexicon, annotated, gold.gold().frames, scores)
    return scores
