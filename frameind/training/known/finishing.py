"""From a trained network to a model that is small enough to ship."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Transformer
from frameind.encoders.transformer import TransformerModule
from frameind.encoders.tuned import BLOCKS, STEP_SIZES, pack
from frameind.induction.known.inventory import Inventory
from frameind.induction.known.model import KnownModel
from frameind.induction.known.vectors import read_unit_vectors, request_predicates
from frameind.training.known.network import Heads


def pack_model(
    tuned: TransformerModule, heads: Heads, base: Transformer, inventory: Inventory, cues: Sequence[str]
) -> KnownModel:
    return KnownModel(base, heads.arrays() | pack_blocks(tuned, base), inventory, tuple(cues))


def pack_blocks(tuned: TransformerModule, base: Transformer) -> dict[str, np.ndarray]:
    arrays: dict[str, np.ndarray] = {}
    published, changed = (
        dict(torch.nn.ModuleList(encoder.blocks()).named_parameters(BLOCKS.rstrip(".")))
        for encoder in (base.load(), tuned)
    )
    for name, parameter in changed.items():
        if parameter.requires_grad:
            difference = (parameter.cpu().float() - published[name]).detach().numpy()
            if difference.ndim == 2:
                arrays[name], arrays[name + STEP_SIZES] = pack(difference)
            else:
                arrays[name] = difference.astype(np.float16)
    return arrays


def add_running_text(model: KnownModel, dev: Corpus, extractor: Extractor) -> KnownModel:
    """Count each unit's uses in the dev documents, and keep their mean vector."""
    vectors = read_unit_vectors(request_predicates(dev), extractor.using(model).precise)
    uses = defaultdict(list)
    for number, (_, _, predicate) in enumerate(dev.uses):
        uses[predicate.lemma, predicate.pos, predicate.frame].append(number)
    units = [unit._replace(running=len(uses.get(unit[:3], ()))) for unit in model.inventory.units]
    means = [vectors[uses[unit[:3]]].mean(axis=0) for unit in units if unit.running]
    running = np.array(means, np.float16).reshape(len(means), vectors.shape[1])
    return replace(
        model, inventory=replace(model.inventory, units=units), arrays={**model.arrays, "running": running}
    )
