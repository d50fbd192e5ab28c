"""Teaching the reader where sentences end. That part of it sees no vectors, so it is trained by itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
import torch
from torch.nn import functional

from frameind.parsing.reader.network import Ends, surround_stops
from frameind.parsing.reader.words import code_words, find_stops, find_words
from frameind.training.reader.changes import add_citation, add_prefix, curl_quotes
from frameind.training.reader.examples import Example

EPOCHS, STOPS_IN_A_STEP, RATE = 2, 256, 6e-3
_CASES: Sequence[Callable[[str], str]] = str, str.lower, str.upper
_AFTER_NUMBERS = "a.m. p.m. A.M. P.M. in. ft. mi. yd. lb. lbs. oz. gal. min. sec. hr. hrs. deg. sq. mg. i.v."
_BEFORE_NUMBERS = "No. no. Fig. fig. Eq. p. pp. Sec. Ch. Art. Ref. approx. ca. Jan. Mar. Sept. Vol. Rte."
_BEFORE_NAMES = "Mr. Mrs. Dr. St. Prof. Gen. Rev. Mt. J. R. A. K. U.S. e.g. i.e. vs. v. cf."
_AFTER_NAMES = "Inc. Ltd. Co. Corp. Jr. St. Ave. Rd. Dept. Ph.D. L.L.C."


def train_ends(sentences: Sequence[Example], count: int, seed: int) -> Ends:
    """On so many pairs of the sentences."""
    codes, ends = map(torch.from_numpy, _join_sentences(sentences, count, Random(seed)))
    torch.manual_seed(seed)
    network, steps = (
        Ends(),
        torch.cat([torch.randperm(len(ends)) for _ in range(EPOCHS)]).split(STOPS_IN_A_STEP),
    )
    optimizer = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.1, fused=True)
    rates = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(steps))
    for chosen in steps:
        optimizer.zero_grad()
        functional.binary_cross_entropy_with_logits(network(codes[chosen]), ends[chosen].float()).backward()
        optimizer.step()
        rates.step()
    return network.eval()


def _join_sentences(
    sentences: Sequence[Example], count: int, random: Random
) -> tuple[np.ndarray, np.ndarray]:
    """The codes around each stop of a pair's first sentence, and whether that is its end."""
    stops = [find_stops([word.form for word in example.words]) for example in sentences]
    pairs = [(e, len(own)) for e, own in zip(sentences, stops, strict=True) if own[-1:] == [len(e.words) - 1]]
    ended, weights = [e for e, _ in pairs], [1 + 2 * (inner > 1) for _, inner in pairs]
    codes, ends = [], []
    for example in random.choices(ended, weights, k=count):
        for change, rate in (_abbreviate, 0.4), (add_citation, 0.06), (add_prefix, 0.03), (curl_quotes, 0.3):
            example = change(example, random) if random.random() < rate else example
        first, second = example.spell()[0].rstrip(), Example(random.choice(ended).words[:4]).spell()[0]
        if first[0].isupper() and random.random() < 0.9:  # A writer who uses capitals mostly keeps to them.
            second = second[0].upper() + second[1:]
        gap = " "
        if example.words[-1].form == "." and second[0].isalpha() and random.random() < 0.05:
            gap, second = "", random.choice([second, second.lower()])
        text = random.choices(_CASES, [0.88, 0.06, 0.06])[0](first + gap + second)
        words = find_words(text)
        own = [stop for stop in find_stops([text[a:b] for a, b in words]) if words[stop][1] <= len(first)]
        codes.append(surround_stops(code_words(text, words), own))
        ends += [words[stop][1] == len(first) for stop in own]
    return np.concatenate(codes), np.array(ends)


def _abbreviate(example: Example, random: Random) -> Example:
    """One word gets an abbreviation beside it, or is cut short. At the end, its dot is the sentence's."""
    words = list(example.words)
    places = [place for place, word in enumerate(words[:-1]) if word.form.isalnum()]
    marked = [place for place in places if place and not words[place].form.islower()]
    if not places:
        return example
    form = words[place := random.choice(random.choice([marked or places, marked or places, places]))].form
    before, after = (_BEFORE_NUMBERS, _AFTER_NUMBERS) if form[0].isdigit() else (_BEFORE_NAMES, _AFTER_NAMES)
    if form.islower():
        form = random.choice(
            [
                f"{form[: random.randint(2, 4)]}.",
                f"{random.randint(1, 60)} {random.choice(_AFTER_NUMBERS.split())}",
            ]
        )
    else:
        form = random.choice(
            [f"{random.choice(before.split())} {form}", f"{form} {random.choice(after.split())}"]
        )
    words[place] = words[place]._replace(form=form)
    return example._replace(
        words=words[:-1] if place == len(words) - 2 and form.endswith(words[-1].form) else words
    )
