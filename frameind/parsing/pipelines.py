"""Which of spaCy's published pipelines parses a language."""

from __future__ import annotations

from importlib import util

from frameind.errors import InputError
from frameind.parsing.languages.codes import name_language

LANGUAGES = "ca da de el en es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk zh".split()  # noqa: SIM905
"""Those for which spaCy 3.8 publishes a parser."""


def list_pipelines(language: str) -> list[str]:
    """Their names in order of choice. The first is the one that ``frameind setup`` installs."""
    if language not in LANGUAGES:
        return []
    genre = "web" if language in ("en", "zh") else "news"
    names = [f"{language}_core_{genre}_{size}" for size in ("md", "lg", "sm", "trf")]
    return [*names, f"{language}_dep_{genre}_trf"]


def find_pipeline(language: str) -> str | None:
    """The first of the language's pipelines that is installed. English has the reader instead."""
    names = [] if language == "en" else list_pipelines(language)
    return next((name for name in names if util.find_spec(name)), None)


def require_pipeline(language: str) -> str:
    if name := find_pipeline(language):
        return name
    raise InputError(explain_missing(language))


def explain_missing(language: str) -> str:
    """How to get a parser for a language that has none installed."""
    name = name_language(language)
    if language not in LANGUAGES:
        return (
            f"spaCy publishes no pipeline for {name}. Parse the text with another tool and give it as "
            "CoNLL-U, or name a pipeline of your own with data.parser."
        )
    return f"No spaCy pipeline for {name} is installed. Install one with: frameind setup {language}"
