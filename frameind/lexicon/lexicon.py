"""The lexicon as users hold it."""

from __future__ import annotations

import os
import weakref
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import platformdirs

from frameind import formats, parsing
from frameind.corpus import Corpus
from frameind.encoders import Encoder, Extractor, Transformer
from frameind.lexicon import corrections, store
from frameind.lexicon.corrections import Correction
from frameind.lexicon.editing import Editor
from frameind.lexicon.frames import Frame, frames_of
from frameind.lexicon.labelling import label
from frameind.lexicon.store import Contents
from frameind.outputs.exports.tables import FRAME_COLUMNS, frame_row

if TYPE_CHECKING:
    from pandas import DataFrame

PathName = str | os.PathLike[str]
Texts = str | Mapping[str, Any] | Iterable[str | Mapping[str, Any]]


class Lexicon:
    """Frames with their verbs and slots. Get one from ``frameind.induce`` or ``Lexicon.load``.

    Corrections change it in place, and ``save`` lists them in corrections.yaml.
    """

    def __init__(
        self,
        contents: Contents,
        *,
        extractor: Extractor | None = None,
        parser: str | None = None,
        described: Corpus | None = None,
    ) -> None:
        self._induced, self._extractor, self._parser = contents, extractor, parser
        self._cache_dir = extractor.cache_dir if extractor else platformdirs.user_cache_path("frameind")
        self._described = described and weakref.ref(described)  # Spares the report a second tally.
        self._editor = Editor(contents.senses, contents.origin.language)
        self._frames: Mapping[str, Frame] | None = None

    @classmethod
    def load(
        cls,
        folder: PathName,
        *,
        encoder: PathName | Encoder | None = None,
        parser: PathName | None = None,
        cache_dir: PathName | None = None,
    ) -> Lexicon:
        """``encoder`` and ``parser`` are needed only if the lexicon's have moved, or are your own."""
        place = store.locate(Path(folder))
        lexicon = cls(store.read(place), parser=os.fspath(parser) if parser else None)
        if cache_dir is not None:
            lexicon._cache_dir = Path(cache_dir).expanduser()
        if encoder is not None:
            model = Transformer(os.fspath(encoder)) if isinstance(encoder, str | os.PathLike) else encoder
            lexicon._extractor = Extractor(model, lexicon._cache_dir)
        for step in corrections.read(place / store.CORRECTIONS):
            lexicon._editor.correct(step)
        return lexicon

    def save(self, folder: PathName) -> None:
        store.write(Path(folder).expanduser(), self._induced, self._editor.steps)

    @property
    def frames(self) -> Sequence[Frame]:
        """The largest first."""
        return list(self._by_name().values())

    def frame(self, name: str) -> Frame:
        return self._by_name()[name]

    def to_dataframe(self) -> DataFrame:
        """A row for each frame, with the columns of frames.csv."""
        from pandas import DataFrame

        return DataFrame(list(map(frame_row, self.frames)), columns=list(FRAME_COLUMNS))

    def annotate(self, texts: Texts) -> list[dict[str, Any]]:
        """Label documents or records. A predicate that fits no frame has ``"frame": None``."""
        return list(formats.to_records(self._label(self._read(texts))))

    def export(self, texts: Texts, folder: PathName) -> None:
        """Label the texts, and write their annotations, report and tables as ``frameind apply`` does."""
        from frameind.outputs.run_folder import write_all

        corpus = self._read(texts)
        write_all(Path(folder).expanduser(), self, self._label(corpus), corpus)

    def write_report(self, path: PathName) -> None:
        from frameind.outputs.report import write_report

        write_report(Path(path).expanduser(), self.frames, self._editor.senses, self._contents)

    def rename(self, frame: str, to: str) -> None:
        self._correct(rename=frame, to=to)

    def merge(self, frames: Iterable[str], to: str | None = None) -> None:
        """The result is named ``to``, or after the first of the frames."""
        self._correct(merge=frames, to=to)

    def split(
        self, frame: str, verbs: Iterable[str], to: str, *, sentences: Iterable[str] | None = None
    ) -> None:
        """Make a new frame of some verbs, or of one verb's uses in some sentences."""
        self._correct(split=frame, verbs=verbs, to=to, sentences=sentences)

    def drop(self, frame: str) -> None:
        """Its uses, old and new, get no frame."""
        self._correct(drop=frame)

    def move(
        self, verb: str, to: str, *, frame: str | None = None, sentences: Iterable[str] | None = None
    ) -> None:
        """Move all of a verb's uses, those in one ``frame``, or those in some ``sentences``."""
        self._correct(move=verb, to=to, frame=frame, sentences=sentences)

    def rename_slot(self, frame: str, slot: str, to: str) -> None:
        self._correct(rename_slot=slot, frame=frame, to=to)

    def merge_slots(self, frame: str, slots: Iterable[str], to: str | None = None) -> None:
        self._correct(merge_slots=slots, frame=frame, to=to)

    def __repr__(self) -> str:
        names = list(self._by_name())
        return f"<Lexicon of {len(names)} frames: {', '.join(names[:3])}{', …' * (len(names) > 3)}>"

    @property
    def _contents(self) -> Contents:
        return self._induced._replace(senses=self._editor.senses)

    def _by_name(self) -> Mapping[str, Frame]:
        if self._frames is None:
            self._frames = {
                frame.name: frame for frame in frames_of(self._editor.senses, self._induced.space)
            }
        return self._frames

    def _correct(self, **step: Any) -> None:
        self._editor.correct(Correction.of(step))
        self._frames = self._described = None

    def _read(self, texts: Texts) -> Corpus:
        source = self._induced.origin.complete(formats.Source(parser=self._parser))
        return parsing.from_records(texts, source, self._cache_dir, allow_empty=True)

    def _label(self, corpus: Corpus) -> Corpus:
        if self._extractor is None:
            self._extractor = Extractor(self._induced.origin.load_encoder(self._cache_dir), self._cache_dir)
        return label(corpus, self._contents, self._extractor)


def corrected(folder: Path) -> Contents:
    """A saved lexicon as if it had been induced the way that it was corrected."""
    return Lexicon.load(folder)._contents
