"""The lexicon as users hold it."""

from __future__ import annotations

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

import platformdirs
from threadpoolctl import ThreadpoolController

from frameind import formats, parsing
from frameind.api.corrections import Corrections
from frameind.api.forks import refuse_broken_fork
from frameind.api.questions import Questions, make_dataframe
from frameind.encoders import Encoder, Extractor
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.formats import objects
from frameind.formats.records import encode
from frameind.lexicon import Frame, Growth, store
from frameind.lexicon.annotating import label_corpus
from frameind.lexicon.contents import Contents
from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition
from frameind.lexicon.provenance import load_encoder, open_encoder
from frameind.lexicon.steps.fields import Fields, replace_fields
from frameind.lexicon.undoing import redo_without
from frameind.outputs.exports.tables import FRAME_COLUMNS, frame_row
from frameind.outputs.left_out import write_left_out
from frameind.outputs.report import write_lexicon_report
from frameind.outputs.writing import REPORT
from frameind.parsing.parts import AnalysedText, Sizes, analyse_input
from frameind.runs import folder as run_folder
from frameind.runs import growing, stages
from frameind.runs.teaching import Teacher
from frameind.runs.text import ReadText, RunText, UseFinder
from frameind.runs.upgrades.lexicon import upgrade_lexicon
from frameind.runs.writing import draft_run, draft_views
from frameind.storage.atomic import write_bytes
from frameind.storage.cache_limit import running
from frameind.storage.scratch import Scratch
from frameind.training.teaching.assessment import Assessment
from frameind.training.teaching.examples import read_examples
from frameind.workbench.documents import draft_documents, list_documents
from frameind.workbench.fields import check_fields, list_fields
from frameind.workbench.index import Index
from frameind.workbench.view import View

if TYPE_CHECKING:
    from pandas import DataFrame

    from frameind.workbench.server import Workbench

log = logging.getLogger(__name__)

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")

_ANNOTATING = threading.RLock()
"""Lexicons share parsers and models, and those are not safe from several threads."""

PathName = str | os.PathLike[str]
Texts = str | Mapping[str, Any] | Iterable[str | Mapping[str, Any]]


def _as_job(
    method: Callable[Concatenate[Lexicon, _Given], _Result],
) -> Callable[Concatenate[Lexicon, _Given], _Result]:
    """While the method runs, nothing that it uses is evicted from the cache."""

    @wraps(method)
    def job(self: Lexicon, /, *args: _Given.args, **kwargs: _Given.kwargs) -> _Result:
        refuse_broken_fork()
        with running(Path(self._cache_dir)):
            return method(self, *args, **kwargs)

    return job


class Lexicon(Corrections, Questions):
    """Frames with their verbs and slots. Get one from ``frameind.induce`` or ``Lexicon.load``.

    Corrections and growing change it in place, and ``save`` lists the corrections in corrections.yaml.
    """

    def __init__(
        self,
        edition: Edition,
        read_text: ReadText = lambda: None,
        *,
        extractor: Extractor | None = None,
        parser: str | None = None,
    ) -> None:
        self._kept, self._read_text = edition, read_text
        self._extractor, self._parser = extractor, parser
        self._cache_dir = extractor.folder if extractor else platformdirs.user_cache_path("frameind")
        self._home: Path | None = None
        self._run: Path | None = None
        """The folder that has its text."""
        self._stored: dict[Path, Sequence[Correction]] = {}
        """The steps that each folder had when it was loaded or saved."""
        self._counted: dict[Path, object] = {}
        """For the lexicons of the runs that its text came from or went to, their ``_sign_text``."""
        self._growth: Growth | None = None
        self._last_view: View | None = None
        self._workbench: Workbench | None = None
        self.assessment: Assessment | None = None
        """Of its last teaching, unless that was before it was loaded."""

    @classmethod
    def load(
        cls,
        folder: PathName,
        *,
        encoder: PathName | Encoder | None = None,
        parser: PathName | None = None,
        cache_dir: PathName | None = None,
    ) -> Lexicon:
        """Open a lexicon's folder or a run's, with its corrections.

        ``encoder`` and ``parser`` are needed only if the lexicon's have moved, or are your own.
        """
        home, edition, read_text = run_folder.open_lexicon(Path(folder))
        lexicon = cls(edition, read_text, parser=os.fspath(parser) if parser else None)
        lexicon._home, lexicon._run = home.resolve(), run_folder.locate(home)[1]
        lexicon._stored[home.resolve()] = edition.steps
        if lexicon._run:
            lexicon._counted[home.resolve()] = _sign_text(edition.contents)
        if cache_dir is not None:
            lexicon._cache_dir = Path(cache_dir).expanduser()
        if encoder is not None:
            model = open_encoder(os.fspath(encoder)) if isinstance(encoder, str | os.PathLike) else encoder
            lexicon._extractor = Extractor(model, lexicon._cache_dir)
        return lexicon

    def save(self, folder: PathName) -> None:
        """Write the lexicon's folder, all or nothing. Given a run's folder, it writes that run's lexicon.

        If it has grown or been taught since it came from that run, it writes the whole run.
        """
        place = Path(folder).expanduser()
        if run_folder.is_run(place) or (place / store.FOLDER).resolve() == self._home:
            place = place / store.FOLDER
        edition, home = self._edition, place.resolve()
        had, is_run = self._counted.get(home), home.name == store.FOLDER and run_folder.is_run(home.parent)
        if is_run and had is not None and had != _sign_text(store.read_contents(home)):
            raise InputError(
                f"The text of {home.parent} has changed since this lexicon was loaded, so nothing was saved. "
                "Load it again, or save to another folder."
            )
        if is_run and had is not None and had != _sign_text(edition.contents):
            with store.guarding(place, edition, self._stored.get(home)):
                return self._write_run(home.parent, self._require_text(), edition, self._growth)
        if is_run and had is None and self._growth:
            log.warning(
                "%s gets the lexicon, but not the added text. To keep that, give grow a folder.", folder
            )
        store.write_edition(place, edition, self._stored.get(home))
        self._stored[home] = edition.steps

    def serve(
        self,
        folder: PathName | None = None,
        *,
        port: int = 0,
        browser: bool = True,
        dates: str | None = None,
        block: bool | None = None,
    ) -> Workbench:
        """Open the workbench on this lexicon's run, after saving to it any corrections that it lacks.

        With ``folder``, or if it has no run, a run is written first. A script waits here until Ctrl+C, and a
        notebook goes on; ``block`` chooses otherwise. While it is open, corrections go both ways.
        """
        from frameind.workbench.server import Workbench

        steps = self._edition.steps
        if self._workbench:
            raise InputError(f"This lexicon's workbench is already open, at {self._workbench.url}")
        if folder is not None or self._run is None:
            text = self._require_text()
            place = self._choose_output(store.make_lasting_folder() if folder is None else folder)
            self._write_run(place, text, self._edition, self._growth)
        assert self._run is not None
        if list(steps) != list(self._stored[(self._run / store.FOLDER).resolve()]):
            self.save(self._run)
        workbench = self._workbench = Workbench(self._run, port, dates)
        workbench.announce(browser=browser)
        if not _is_interactive() if block is None else block:
            workbench.wait()
        return workbench

    @property
    def frames(self) -> Sequence[Frame]:
        """Every frame, the largest first."""
        return list(self._edition.frames.values())

    def frame(self, name: str) -> Frame:
        """The frame with this name or id."""
        return self._edition.frames[self._edition.draft.lookup_frame(name) or name]

    def to_dataframe(self) -> DataFrame:
        """A row for each frame, with the columns of frames.csv."""
        from pandas import DataFrame

        return DataFrame(list(map(frame_row, self.frames)), columns=list(FRAME_COLUMNS))

    def table(self, fields: Fields | PathName | None = None, *, dates: str | None = None) -> DataFrame:
        """A row for each document, as in documents.csv, with the saved fields or else with these.

        ``fields`` is a mapping or a YAML file, as docs/table.md describes. They are not saved.
        """
        view = self._view(dates)
        chosen = self.fields if fields is None else check_fields(view, fields)
        return make_dataframe(list_documents(view, chosen))

    @property
    def fields(self) -> Fields:
        """Those of its table, by name."""
        return list_fields(self._edition)

    def set_fields(self, fields: Fields | PathName) -> None:
        """Make these its fields, in place of any others. New text gets them too, in documents.csv."""
        for step in replace_fields(self.fields, check_fields(self._view(None), fields)):
            self._correct(**step.record())

    def annotate(self, texts: Texts) -> list[dict[str, Any]]:
        """Label documents or records. A predicate that fits no frame has ``"frame": None``.

        Nothing of the text is written to disk. Calls from several threads take turns.
        """
        refuse_broken_fork()
        # NumPy's threads and torch's would wait for each other's cores, and triple the time.
        with _ANNOTATING, _find_thread_pools().limit(limits=1, user_api="blas"):
            edition, extractor = self._upgrade(in_memory=True), self._load_extractor().in_memory()
            corpus = parsing.from_records(texts, self._source, None, allow_empty=True, extractor=extractor)
            labelled = label_corpus(edition, corpus, extractor)
        return [encode(sentence, labelled.language) for sentence in labelled.sentences]

    @_as_job
    def export(self, texts: Texts, folder: PathName) -> None:
        """Label the texts, and write their annotations, report and tables as ``frameind apply`` does."""
        place = self._choose_output(folder)
        result = stages.apply(
            self._upgrade(), self._analyse(texts), self._load_extractor(), Engine()
        ).with_similar()
        with run_folder.replacing(place) as drafts:
            write_left_out(drafts, result.text.left_out)
            draft_views(
                drafts, place, result.text, result.lexicon, senses=result.senses, table=draft_documents
            )

    def write_report(self, path: PathName) -> None:
        """Write the report as one HTML file. Without the lexicon's text, it has only counts and examples."""
        refuse_broken_fork()
        place, edition, text = Path(path).expanduser(), self._edition, None
        try:
            text = self._read_text()
        except InputError as error:
            log.warning("%s", error)
        if text is None or not text.counted:
            return write_lexicon_report(place, self.frames, edition)
        scratch = Scratch()
        draft_views(scratch.path, scratch.path, text, edition, frozenset({"report"}))
        write_bytes(place, (scratch.path / REPORT).read_bytes())

    @_as_job
    def grow(self, texts: Texts, folder: PathName | None = None) -> Growth:
        """Add the documents that it lacks, and replace those whose id comes with new text or columns.

        With ``folder``, also write a run as ``frameind grow`` does.
        """
        place = None if folder is None else self._choose_output(folder)
        new, old = self._analyse(texts), self._read_text()
        result = growing.grow(self._upgrade(), old, new, self._load_extractor(), Engine())
        result = result._replace(text=result.text.copy())
        assert result.lexicon and result.growth
        read_text = cache(lambda: result.with_similar().text)
        if old is None or not old.counted:  # A run that it was only applied to keeps its own text.
            self._counted.clear()
        if place is None:
            self._run = None
        else:
            self._write_run(place, read_text(), result.lexicon, result.growth)
        self._growth = result.growth
        self._kept, self._read_text = result.lexicon.with_text(UseFinder(lambda: result.text)), read_text
        self._last_view = self._workbench = None  # An open workbench goes on with the old run.
        return result.growth

    @_as_job
    def teach(self, records: Texts | None = None) -> Assessment:
        """Learn from its corrected and confirmed sentences and any labelled ``records``. Its text follows."""
        examples = [] if records is None else read_examples(objects.numbered(records), formats.Source())
        edition, old, extractor = self._upgrade(), self._read_text(), self._load_extractor()
        teacher = Teacher(extractor.hardware)
        result, assessment = teacher.teach_lexicon(edition, old, extractor, examples)
        assert result.lexicon
        self._kept, self.assessment = result.lexicon, assessment
        if old is not None:
            self._read_text = cache(lambda: result.with_similar().text)
        self._run = self._last_view = self._workbench = None  # An open workbench goes on with the old run.
        return assessment

    @property
    def corrections(self) -> Sequence[Mapping[str, Any]]:
        """The steps of corrections.yaml, and those made since, in their order."""
        return [step.record() for step in self._edition.steps]

    def undo(self, index: int = -1) -> None:
        """Take back one of ``corrections``. It fails, and changes nothing, if a later one depends on it."""
        if not -(count := len(self._edition.steps)) <= index < count:
            raise InputError(f"There is no correction {index}: the lexicon has {count}")
        if self._workbench:
            self._workbench.served_run.undo(self._workbench.served_run.read().name, index % count)
        else:
            self._kept = redo_without(self._edition, range(index % count, index % count + 1))

    def __repr__(self) -> str:
        names = list(self._edition.frames)
        return f"<Lexicon of {len(names)} frames: {', '.join(names[:3])}{', …' * (len(names) > 3)}>"

    def _correct(self, **step: Any) -> Sequence[str]:
        edition, correction = self._edition, Correction.of(step)
        if served := self._workbench and self._workbench.served_run:
            self._kept = served.correct(served.read().name, [correction]).view.edition
        else:
            self._kept = edition.correct(edition.admit(correction))
        for remark in (remarks := self._kept.remarks[-1]):
            log.warning("%s", remark)
        return remarks

    @property
    def _edition(self) -> Edition:
        """While its workbench is open, the lexicon is the one on the page."""
        if workbench := self._workbench:
            self._last_view = workbench.served_run.read().view
            self._kept = self._last_view.edition
            home = (workbench.served_run.place.run / store.FOLDER).resolve()
            self._stored[home] = self._kept.steps
            if self._counted.get(home) != (signature := _sign_text(self._kept.contents)):
                self._counted[home], self._read_text = signature, run_folder.open_lexicon(home).read_text
            self._workbench = workbench if workbench.is_running else None
        return self._kept

    def _view(self, dates: str | None) -> View:
        refuse_broken_fork()
        edition = self._edition
        if self._last_view is None:
            self._last_view = View.of(Index(self._require_text()), edition, self._run)
        view = self._last_view = self._last_view.after(edition)
        return View.of(view.index.with_dates(dates), edition, view.run) if dates else view

    def _require_text(self) -> RunText:
        if (text := self._read_text()) is None:
            raise InputError(
                "This lexicon was loaded without its text, which is in its run's folder. Load that folder, "
                "or label a text with `frameind apply` and load the result."
            )
        return text

    def _write_run(self, place: Path, text: RunText, edition: Edition, growth: Growth | None) -> None:
        with run_folder.replacing(place) as drafts:
            scores = draft_run(drafts, place, text, edition, table=draft_documents)
            run_folder.write_metrics(drafts, {**scores, **({"growth": asdict(growth)} if growth else {})})
        self._run = place.absolute()
        self._stored[home := (place / store.FOLDER).resolve()] = edition.steps
        self._counted[home] = _sign_text(edition.contents)

    @property
    def _source(self) -> formats.Source:
        return self._edition.contents.provenance.complete(formats.Source(parser=self._parser))

    def _analyse(self, texts: Texts) -> AnalysedText:
        source, hardware = self._source, self._load_extractor().hardware
        return analyse_input(
            source, self._cache_dir, Sizes(), Engine(), texts=texts, allow_empty=True, hardware=hardware
        )

    def _upgrade(self, *, in_memory: bool = False) -> Edition:
        """The edition, ready to label."""
        edition, extractor = self._edition, self._load_extractor()
        upgraded = upgrade_lexicon(
            edition, self._read_text, extractor.in_memory() if in_memory else extractor
        )
        if upgraded is not edition:
            self._kept = upgraded
        return upgraded

    def _load_extractor(self) -> Extractor:
        if self._extractor is None:
            encoder = load_encoder(self._edition.contents.provenance.encoder, self._cache_dir)
            self._extractor = Extractor(encoder, self._cache_dir)
        return self._extractor

    def _choose_output(self, folder: PathName) -> Path:
        if run_folder.is_run(place := Path(folder).expanduser()):
            raise InputError(
                f"{place} holds a run, whose annotations would be replaced. Choose another folder, "
                "or bring that run up to date with save() and `frameind export`."
            )
        return place


def _sign_text(contents: Contents) -> object:
    """What changes when a lexicon's text gets other documents or events."""
    return tuple(contents.documents), contents.taught and contents.taught.checksum


@cache
def _find_thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def _is_interactive() -> bool:
    return hasattr(sys, "ps1") or "ipykernel" in sys.modules
