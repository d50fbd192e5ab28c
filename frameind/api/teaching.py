"""``frameind.teach``."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from frameind.api.forks import refuse_broken_fork
from frameind.api.lexicon import Lexicon, Texts
from frameind.config import building
from frameind.config.resources import using
from frameind.formats import objects
from frameind.runs.teaching import Teacher
from frameind.runs.text import UseFinder
from frameind.training.teaching.examples import read_examples


def teach(records: Texts, *, overrides: Mapping[str, Any] | None = None) -> Lexicon:
    """A lexicon that has learnt the events of labelled records. Its ``assessment`` has the held-out score.

    ``overrides`` takes the command's keys, such as ``{"data.language": "de"}``. Nothing is logged.
    """
    refuse_broken_fork()
    settings = building.compose("teach", {"logger": "none", **(overrides or {})})
    source = building.build(settings, "data")
    examples = read_examples(objects.numbered(records), source)
    with using(settings):
        teacher = Teacher(building.build(settings, "trainer"), settings.seed)
        result, assessment = teacher.start_lexicon(
            examples, source, Path(str(settings.cache_dir)).expanduser()
        )
    assert result.lexicon is not None
    edition, read_text = (
        result.lexicon.with_text(UseFinder(lambda: result.text)),
        cache(lambda: result.with_similar().text),
    )
    lexicon = Lexicon(edition, read_text, extractor=result.extractor, parser=source.parser)
    lexicon.assessment = assessment
    return lexicon
