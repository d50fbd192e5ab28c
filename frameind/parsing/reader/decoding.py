"""From the network's scores to a tree, events and spans. The constants were chosen on the dev splits."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch

from frameind.hardware.compiler import compiled
from frameind.parsing.lemmas import lemmatise_word
from frameind.parsing.nouns.model import shipped_nouns
from frameind.parsing.reader.model import ReaderModel
from frameind.parsing.reader.network import BEGINS, INSIDE, OUTSIDE, STYLES, Words
from frameind.parsing.reader.readings import Event, Reading

STYLE = STYLES.index("mixed")
VERB_LIMIT, NOUN_LIMIT = 0.0, -1.9
"""The least log odds of an event. A noun's are the mean of its judges', plus a share of the table's."""
TABLE_SHARE, UNLISTED_ODDS = 0.8, -6.0
AS_MODIFIER = -2.0
"""For the first noun of "inspection report"."""
_FUNCTION_WORDS = ("aux", "aux:pass", "case", "cop", "fixed", "mark")
_ENDINGS = ("na", "ta")
"""Of "wanna" and "gotta", whose two words may share one subword, and so one vector."""


def decode(
    model: ReaderModel,
    states: torch.Tensor,
    words: Words,
    forms: Sequence[Sequence[str]],
    given: Sequence[Sequence[int]],
) -> list[Reading]:
    network = model.place(states.device)
    scores = network(states, words)
    arcs, trees = scores.heads.log_softmax(dim=2).cpu().numpy(), np.zeros(words.first.shape, np.int64)
    for row, own in enumerate(forms):
        trees[row, : len(own)] = find_tree(arcs[row, : len(own), : len(own)])
    heads, root = torch.from_numpy(trees).to(states.device), model.relations.index("root")
    relating = network.score_relations(scores, heads)
    relating[..., root] = torch.where(
        heads == torch.arange(heads.shape[1], device=heads.device), torch.inf, -torch.inf
    )
    relations = relating.argmax(dim=2)

    is_verb = scores.events[..., 0] > VERB_LIMIT
    is_other = torch.tensor([not tag.startswith("VERB") for tag in model.tags], device=states.device)
    tags = scores.tags.masked_fill(is_verb[..., None] & is_other, -torch.inf).argmax(dim=2).tolist()
    verbs, odds, numbers = (
        is_verb.tolist(),
        scores.events[..., 1:].mean(dim=2).tolist(),
        relations.tolist(),
    )
    readings, events = [], []
    for row, own in enumerate(forms):
        own_tags = [model.tags[number] for number in tags[row][: len(own)]]
        own_relations = [model.relations[number] for number in numbers[row][: len(own)]]
        readings.append(Reading(own_tags, trees[row, : len(own)].tolist(), own_relations, []))
        for word, found in enumerate(zip(own, own_tags, own_relations, odds[row], verbs[row], strict=False)):
            if word in given[row] or _is_event(*found):
                events.append((row, word, "VERB" if verbs[row][word] else "NOUN"))
    if not events:
        return readings
    places = torch.tensor([(row, word, STYLE) for row, word, _ in events], device=states.device)
    marks = network.score_spans(scores, heads, relations, words.lengths, places)[0].float().log_softmax(dim=2)
    marked: list[list[Event]] = [[] for _ in forms]
    for (row, word, pos), chances in zip(events, marks.cpu().numpy(), strict=True):
        chances[word, BEGINS:] = -np.inf
        marked[row].append(Event(word, pos, find_phrases(chances[: len(forms[row])]).tolist()))
    return [reading._replace(events=own) for reading, own in zip(readings, marked, strict=True)]


def _is_event(form: str, tag: str, relation: str, odds: float, is_verb: bool) -> bool:
    if not any(map(str.isalpha, form)) or relation in _FUNCTION_WORDS or form.lower() in _ENDINGS:
        return False
    return is_verb or weigh_noun(form, tag, relation, odds) > NOUN_LIMIT


def weigh_noun(form: str, tag: str, relation: str, odds: float) -> float:
    """A word that is taken for a name counts only in lower case, where "the battle of hastings" is none."""
    pos, _, features = tag.partition(" ")
    if pos != "NOUN" and not (pos == "PROPN" and form.islower()):
        return -np.inf
    listed = shipped_nouns().look_up(lemmatise_word(form, "NOUN", features))
    return (
        odds
        + TABLE_SHARE * (listed.odds if listed else UNLISTED_ODDS)
        + AS_MODIFIER * (relation == "compound")
    )


def find_tree(arcs: np.ndarray) -> np.ndarray:
    """Each word's head, from the log probabilities (words, heads). The one root is its own head.

    A word takes its likeliest head. Of those that are then cut off from the root, the one that loses least
    takes a head that is not, until none is left.
    """
    root, arcs = int(arcs.diagonal().argmax()), arcs.copy()
    np.fill_diagonal(arcs, -np.inf)
    heads = arcs.argmax(axis=1)
    heads[root] = root
    while True:
        tops = heads
        for _ in range(len(heads).bit_length()):
            tops = tops[tops]
        if not len(cut_off := np.flatnonzero(tops != root)):
            return heads
        reached, circling = np.flatnonzero(tops == root), np.unique(tops[cut_off])
        losses = arcs[circling, heads[circling], None] - arcs[np.ix_(circling, reached)]
        word, head = np.unravel_index(losses.argmin(), losses.shape)
        heads[circling[word]] = reached[head]


@compiled
def find_phrases(chances: np.ndarray) -> np.ndarray:
    """The first and last word (phrases, 2) of the likeliest phrases, by Viterbi's algorithm."""
    best = chances.copy()
    best[0, INSIDE] = -np.inf
    for word in range(1, len(best)):
        within = max(best[word - 1, BEGINS], best[word - 1, INSIDE])
        best[word, INSIDE] += within
        best[word, OUTSIDE] += max(within, best[word - 1, OUTSIDE])
        best[word, BEGINS] += max(within, best[word - 1, OUTSIDE])
    phrases, count, mark = np.empty((len(best), 2), np.int64), 0, OUTSIDE
    for word in range(len(best) - 1, -1, -1):
        if mark == INSIDE:
            mark = BEGINS if best[word, BEGINS] >= best[word, INSIDE] else INSIDE
        else:
            mark, phrases[count, 1] = int(best[word].argmax()), word
        if mark == BEGINS:
            phrases[count, 0], count = word, count + 1
    return phrases[:count][::-1]
