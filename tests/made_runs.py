"""Runs that are made of labelled records, without an encoder."""

from dataclasses import replace

import numpy as np

from frameind.corpus import Corpus
from frameind.corpus.views import to_corpus
from frameind.features.rows import normalise
from frameind.lexicon.contents import Contents, enter_frames
from frameind.lexicon.counting import count_senses
from frameind.lexicon.edition import Edition
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.provenance import Provenance
from frameind.outputs.choice import ALL
from frameind.runs.folder import replacing, write_metrics
from frameind.runs.text import RunText
from frameind.runs.writing import draft_run


def find_gold(corpus):
    """The text as if a run had found its gold labels, with the records' ``confidence`` and ``rival``."""

    def split_keys(predicate):
        extra = dict(predicate.extra or {})
        return {key: extra.pop(key, None) for key in ("confidence", "rival")}, extra or None

    keys = [split_keys(use.predicate) for use in corpus.uses]
    gold = corpus.with_predicates(
        replace(u.predicate, extra=k[1]) for u, k in zip(corpus.uses, keys, strict=True)
    )
    found = zip(gold.labelled(gold.gold()).uses, keys, strict=True)
    return RunText.of(
        gold.with_predicates(replace(u.predicate, **k[0]) for u, k in found), gold, counted=True
    )


def make_edition(text, notes=None, place=None):
    """``place`` gives a sense's vector. Without it they are random."""
    senses = count_senses(text.parts, lambda part: part.uses["sentence"] * 0.0)
    senses = [replace(sense, row=row) for row, sense in enumerate(senses)]
    random = np.random.default_rng(0).standard_normal((len(senses), 8), np.float32)
    vectors = normalise(np.array(list(map(place, senses)), np.float32) if place else random)
    prototypes = Prototypes("middle", np.zeros(vectors.shape[1], np.float32), vectors)
    provenance = Provenance({"kind": "custom", "name": "random"}, "random", "en", None, False)
    return Edition.of(Contents(senses, enter_frames({}, senses, notes or {}), prototypes, provenance))


def write_folder(folder, text, edition, chosen=ALL):
    with replacing(folder) as drafts:
        write_metrics(drafts, draft_run(drafts, folder, text, edition, chosen=chosen))
    return folder


def join_parts(parts):
    return Corpus([sentence for part in parts for sentence in to_corpus(part).sentences])
