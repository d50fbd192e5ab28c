"""How a lexicon's text was parsed and encoded, so that new text is treated alike.

A saved lexicon is data. It can name a model, but never code to run.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from frameind.encoders import Encoder, Transformer
from frameind.encoders.elmo import Elmo
from frameind.errors import InputError
from frameind.formats import Source
from frameind.induction.known.model import KnownModel, find_model, is_model
from frameind.parsing.languages.codes import normalise_code
from frameind.parsing.pipelines import find_pipeline

log = logging.getLogger(__name__)

# spaCy imports the package that it is given, so a lexicon may name only its published pipelines.
_PUBLISHED_PIPELINE = re.compile(r"[a-z]{2}_(core|dep|ent|sent)_(web|news|wiki|ud)_(sm|md|lg|trf)")
# Nor may it have a file fetched from an address of its choosing.
_PUBLISHED_ELMO = "https://allennlp.s3.amazonaws.com/models/elmo/"
_SUCCESSORS = {"english": "reader"}
"""For each model that was once shipped, the one that has its inventory today."""


@dataclass(frozen=True)
class Provenance:
    encoder: Mapping[str, str | None]
    """As ``describe_encoder`` gives it."""
    identity: str
    language: str
    parser: str | None
    parse: bool
    known: str | None = None
    """Which known frames it started from, if any."""
    nouns: bool = False
    """Whether event nouns are predicates in its raw text."""
    has_reader: bool = True
    """False if it is from a release that read English with spaCy, and noted that like a user's choice."""
    has_dictionary: bool = True
    """False if it is from a release that chose English frames without the dictionary."""

    @property
    def had_default_parser(self) -> bool:
        """Whether its ``parser`` is one that the reader has taken over from."""
        return not self.has_reader and self.parser == "en_core_web_sm"

    def complete(self, source: Source) -> Source:
        """The user's choices, and the lexicon's where the user made none."""
        source = replace(
            source,
            nouns=self.nouns if source.nouns is None else source.nouns,
            inherits_language=not source.language,
        )
        if source.parser:
            return replace(source, parse=source.parse or self.parse)
        language = normalise_code(source.language or self.language)
        # The pipeline that the language picks anyway is left unnamed, or parsed input would get a warning.
        is_needed = language == normalise_code(self.language) and self.parser != find_pipeline(language)
        parser = self.parser if is_needed and not self.had_default_parser else None
        if parser and not _PUBLISHED_PIPELINE.fullmatch(parser):
            log.warning(
                "This lexicon was made with data.parser=%s, which is used only if you name it too", parser
            )
            parser = None
        return replace(source, parser=parser, language=language, parse=source.parse or self.parse)


def describe_encoder(encoder: Encoder) -> dict[str, str | None]:
    """``kind`` is ``known``, ``transformer``, ``elmo`` or ``custom``; the other keys say which one."""
    if isinstance(encoder, KnownModel):
        return {"kind": "known", "name": encoder.base.name, "model": encoder.name}
    if type(encoder) is Elmo:
        options, weights = (
            file if "://" in file else str(Path(file).expanduser().resolve())
            for file in map(str, (encoder.options, encoder.weights))
        )
        return {"kind": "elmo", "name": "ELMo", "options": options, "weights": weights}
    if type(encoder) is not Transformer:
        return {"kind": "custom", "name": f"{type(encoder).__module__}.{type(encoder).__qualname__}"}
    if Path(encoder.name).is_dir():
        return {"kind": "transformer", "name": str(Path(encoder.name).resolve()), "revision": None}
    return {"kind": "transformer", "name": encoder.name, "revision": encoder.identity().rpartition("@")[2]}


def open_encoder(name: str) -> Encoder:
    """What a user names in place of a lexicon's encoder: a hub id, or a folder of either kind of model."""
    return KnownModel.read(name) if is_model(Path(name)) else Transformer(name)


def find_known_model(described: Mapping[str, str | None]) -> KnownModel:
    """A successor has other vectors than the lexicon, until ``upgrade_lexicon`` has placed those again."""
    name = described.get("model") or ""
    return find_model(_SUCCESSORS.get(name, name))


def load_encoder(described: Mapping[str, str | None], cache_dir: Path) -> Encoder:
    """The inverse of ``describe_encoder``."""
    name, kind = described.get("name") or "", described.get("kind")
    if kind == "known":
        return find_known_model(described)
    files = [described.get(key) or "" for key in ("options", "weights")]
    if kind == "elmo" and all(file.startswith(_PUBLISHED_ELMO) or Path(file).is_file() for file in files):
        return Elmo(files[0], files[1], cache_dir)
    if kind != "transformer":
        raise InputError(
            f"This lexicon was made with the encoder {name}, which has to be handed over: "
            "encoder=… on the command line, or Lexicon.load(folder, encoder=…)."
        )
    if Path(name).is_absolute() and not Path(name).is_dir():
        raise InputError(
            f"This lexicon's encoder was in {name}, which is not there. "
            "Say where it is with encoder.name=FOLDER, or Lexicon.load(folder, encoder=FOLDER)."
        )
    return Transformer(name, described.get("revision"))
