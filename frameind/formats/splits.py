"""The benchmarks' splits, which follow from a hash so that no list of members has to be shipped."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from hashlib import sha256

from frameind.errors import InputError

BY_DOCUMENT = {"dev": range(2), "test": range(2, 7)}
STANDARD = {
    "standard_dev": """
    ANC__110CYL072 KBEval__MIT LUCorpus-v0.3__20000415_apw_eng-NEW
    LUCorpus-v0.3__ENRON-pearson-email-25jul02 Miscellaneous__Hijack NTI__NorthKorea_NuclearOverview
    NTI__WMDNews_062606 PropBank__TicketSplitting
    """,
    "standard_test": """
    ANC__110CYL067 ANC__110CYL069 ANC__112C-L013 ANC__IntroHongKong ANC__StephanopoulosCrimes
    ANC__WhereToHongKong KBEval__atm KBEval__Brandeis KBEval__cycorp KBEval__parc KBEval__Stanford
    KBEval__utd-icsi LUCorpus-v0.3__20000410_nyt-NEW LUCorpus-v0.3__AFGP-2002-602187-Trans
    LUCorpus-v0.3__enron-thread-159550 LUCorpus-v0.3__IZ-060316-01-Trans-1 LUCorpus-v0.3__SNO-525
    LUCorpus-v0.3__sw2025-ms98-a-trans.ascii-1-NEW Miscellaneous__Hound-Ch14
    Miscellaneous__SadatAssassination NTI__NorthKorea_Introduction NTI__Syria_NuclearOverview
    PropBank__AetnaLifeAndCasualty
    """,
}
"""The documents of FrameNet 1.7 on which published parsers tune and report (Swayamdipta et al., 2017)."""
BY_VERB = {"train": range(4), "dev": range(4, 6), "test": range(6, 8)}


def digest(key: str) -> int:
    return int(sha256(key.encode()).hexdigest(), 16)


def choose_documents(split: str | None) -> Callable[[str], bool]:
    """Of FrameNet's running text. ``train`` is what the reader learns, and overlaps ``dev`` and ``test``."""
    if split in STANDARD:
        return STANDARD[split].split().__contains__
    buckets = {**BY_DOCUMENT, "train": range(7), **dict.fromkeys(STANDARD, range(0))}
    wanted, held_out = membership(split, buckets), " ".join(STANDARD.values()).split()
    return lambda name: wanted(name) and not (split == "train" and name in held_out)


def membership(split: str | None, buckets: Mapping[str, range]) -> Callable[[str], bool]:
    """A test of whether a key is in the split. Without a split, every key is."""
    if split in (None, "all"):
        return lambda key: True
    if split not in buckets:
        raise InputError(f"This corpus has no split {split!r}. It has {', '.join(buckets)} and all.")
    wanted = buckets[split]
    return lambda key: digest(key) % 10 in wanted
