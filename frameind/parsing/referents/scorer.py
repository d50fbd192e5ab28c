"""The network that gives each of a pronoun's candidates its chance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from frameind.parsing.referents.mentions import Kind, Mentions
from frameind.parsing.referents.pairs import CUES, MOSTLY, SOMETIMES, VALUES, Pairs
from frameind.storage.models import SHIPPED, load_model, save_model

SKETCH = 16
"""A word's vector is kept with its sentence's reading as a sketch of so many bytes."""
_HIDDEN, _STEPS = 48, 20.0
_GRADES = {"sometimes": SOMETIMES, "mostly": MOSTLY}


class Scorer(nn.Module):
    def __init__(self, width: int, people: Mapping[str, int]) -> None:
        super().__init__()
        self.people = people
        self.sketching = nn.Linear(width, SKETCH, bias=False)
        self.traits = nn.Linear(SKETCH, Kind.NAME)  # Only training uses it.
        self.hidden = nn.Linear(CUES * VALUES + 3 * SKETCH, _HIDDEN)
        self.pair, self.nothing = nn.Linear(_HIDDEN, 1), nn.Linear(SKETCH, 1)

    def forward(self, sketches: Tensor, pairs: Pairs) -> Tensor:
        """Log chances (pronouns, candidates + 1), of which the last is for none. A mention has a sketch."""
        pronouns, candidates, is_allowed, cues = map(torch.from_numpy, pairs)
        rows = is_allowed.nonzero()[:, 0]
        own, other = sketches[pronouns[rows]], sketches[candidates[is_allowed]]
        # LitBank marks no things, so the vectors would teach that "it" is always a place or a vehicle.
        is_shown = cues[:, :1] != Kind.IT
        own, other = own * is_shown, other * is_shown
        flags = torch.zeros(len(cues), CUES * VALUES).scatter_(1, cues + VALUES * torch.arange(CUES), 1.0)
        scores = self.pair(self.hidden(torch.cat([flags, own, other, own * other], dim=1)).relu())[:, 0]
        table = torch.full(is_allowed.shape, -torch.inf).masked_scatter(is_allowed, scores)
        return torch.cat([table, self.nothing(sketches[pronouns])], dim=1).log_softmax(dim=1)

    def write_sketches(self, vectors: np.ndarray) -> str:
        """Of the words' vectors, in hexadecimal digits."""
        sketches = vectors @ self.sketching.weight.detach().numpy().T
        return (sketches * _STEPS).round().clip(-127, 127).astype(np.int8).tobytes().hex()

    def save(self, folder: Path, reader: str) -> None:
        people = {
            key: " ".join(n for n, own in self.people.items() if own == grade)
            for key, grade in _GRADES.items()
        }
        weights = {name: tensor.numpy() for name, tensor in self.state_dict().items()}
        save_model(folder, "referents", {"reader": reader, "people": people}, weights)


def read_sketches(digits: str) -> np.ndarray:
    return np.frombuffer(bytes.fromhex(digits), np.int8).reshape(-1, SKETCH) / np.float32(_STEPS)


def gather_vectors(mentions: Mentions, vectors: list[np.ndarray]) -> Tensor:
    """Each mention's, from those of each sentence's words. A name's first word often tells its gender, and
    so may its other mentions.
    """
    starts = np.cumsum([0, *map(len, vectors)]).tolist()
    rows = [
        (starts[m.sentence] + m.word, starts[m.sentence] + (m.first if m.kind is Kind.NAME else m.word))
        for m in mentions.found
    ]
    gathered = np.concatenate(vectors)[np.array(rows, np.intp).reshape(-1, 2)].mean(axis=1)
    places = defaultdict[str, list[int]](list)
    for number, mention in enumerate(mentions.found):
        if mention.kind is Kind.NAME:
            places[mention.key].append(number)
    for own in places.values():
        gathered[own] = (gathered[own] + gathered[own].mean(axis=0)) / 2
    # Novels have no numbered names, and a group's head stands for only one of its members.
    gathered[[m.is_numbered or m.kind is Kind.GROUP for m in mentions.found]] = 0
    return torch.from_numpy(gathered)


@cache
def find_scorer(reader: str) -> Scorer | None:
    """The shipped one, if it learnt from the vectors of the reader with this digest."""
    settings, weights = load_model(SHIPPED / "referents", "referents")
    if settings["reader"] != reader:
        return None
    people = {noun: grade for key, grade in _GRADES.items() for noun in settings["people"][key].split()}
    with torch.random.fork_rng(devices=[]):
        scorer = Scorer(weights["sketching.weight"].shape[1], people)
    scorer.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    return scorer.eval().requires_grad_(False)
