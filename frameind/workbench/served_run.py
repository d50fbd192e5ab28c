"""A run that is being corrected. Its corrections.yaml is read again for each request."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from frameind.errors import InputError
from frameind.lexicon import corrections, store
from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition
from frameind.lexicon.saved_steps import SAVED_STEPS, encode_saved, read_saved, subtract_steps, update_saved
from frameind.lexicon.step_lines import StepLines
from frameind.lexicon.undoing import take_back
from frameind.outputs.choice import ANNOTATIONS, FILLERS, LABELS
from frameind.storage.atomic import write_durably
from frameind.workbench.editions import Editions
from frameind.workbench.exporting import export_run
from frameind.workbench.opening import find_place, open_view
from frameind.workbench.view import View


class Stale(InputError):
    """The change was meant for a revision that is no longer the present one."""


class ReadOnly(InputError):
    pass


class Revision(NamedTuple):
    name: str
    view: View
    content: bytes | None
    """Of corrections.yaml."""
    saved: Sequence[Correction] = ()
    """The steps that the workbench saved, and that nobody has taken back or dismissed."""
    changed: range = range(0)
    """The numbers of the steps that the change which gave it added, or took out of the revision before."""

    @property
    def erased(self) -> list[Correction]:
        """Those of the saved steps that corrections.yaml lacks."""
        return subtract_steps(self.saved, self.view.edition.steps)


class _Draft(NamedTuple):
    text: str
    steps: Sequence[Correction]
    changed: range


class ServedRun:
    _revision: Revision
    _editions: Editions
    _signatures: tuple[object, object]
    """Of the text's files and of the lexicon's, when they were read."""
    _undone: list[_Draft]
    _saved_content: bytes | None
    """Of saved_steps.json, when it was read."""
    _held: set[str]
    """The ids of the uses, and the sentences, that it has put in uses.json."""

    def __init__(self, name: Path, dates: str | None = None) -> None:
        self.place, self._dates = find_place(name), dates
        self._lock, self._exporting = threading.RLock(), threading.Lock()
        self._is_rewritten = False
        self._open()
        self.read()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def read(self) -> Revision:
        """The run as its files have it now, whoever changed them."""
        with self._lock:
            if self._is_rewritten:
                return self._revision
            if not self._exporting.locked() and (self._sign_text(), self._sign_lexicon()) != self._signatures:
                self._open()
            contents = self._read_file(store.CORRECTIONS), self._read_file(SAVED_STEPS)
            if contents != (self._revision.content, self._saved_content) or not self._revision.name:
                content, home = contents[0], self.place.home
                steps, text = (
                    corrections.read(self._path) if content is not None else ([], corrections.HEADER)
                )
                edition = replace(self._editions.find(steps), text=text)
                self._adopt(edition, content, read_saved(home) if home else [])
                self._undone, self._held, self._saved_content = [], set(), contents[1]
            return self._revision

    def require(self, revision: str) -> Revision:
        """The present revision, if it has this name and can be changed."""
        if self.place.read_only:
            raise ReadOnly(self.place.read_only)
        if self._is_rewritten:
            raise Stale(
                "The run is being labelled again. Nothing was saved. Try again when that has finished."
            )
        if (present := self.read()).name != revision:
            raise Stale(
                "The lexicon was changed in another tab, by another process or by hand. "
                "Nothing was saved. Look at it as it is now, and try again."
            )
        return present

    def correct(self, revision: str, steps: Sequence[Correction]) -> Revision:
        """All of the steps or none, as one change."""
        with self._lock:
            old = self.require(revision)
            edition, admitted = old.view.edition, list[Correction]()
            for step in steps:
                if step.action in corrections.ANNOTATING:  # It is spelt by what the steps before it leave.
                    admitted.append(self._editions.find([*edition.steps, *admitted]).admit(step))
                else:
                    admitted.append(edition.admit(step))
            return self._add(old, admitted)

    def undo(self, revision: str, number: int | None = None) -> Revision:
        """Take back the last change, or the step with this number."""
        with self._lock:
            edition = (old := self.require(revision)).view.edition
            if not 0 <= (number or 0) < len(edition.steps):
                raise InputError("There is no such correction to take back.")
            lines = StepLines(edition.text, edition.steps)
            gone = lines.find_last_change() if number is None else range(number, number + 1)
            changed = self._write(old, _Draft(*take_back(edition, gone), gone))
            self._undone.append(_Draft(edition.text, edition.steps, gone))
            return changed

    def redo(self, revision: str) -> Revision:
        with self._lock:
            old = self.require(revision)
            if not self._undone:
                raise InputError("There is nothing to redo.")
            changed = self._write(old, self._undone[-1])
            self._undone.pop()
            return changed

    def restore(self, revision: str, number: int | None = None) -> Revision:
        """Put the erased steps, or the one with this number, at the end of corrections.yaml as one change."""
        with self._lock:
            old = self.require(revision)
            return self._add(old, _choose_erased(old, number))

    def dismiss(self, revision: str, number: int | None = None) -> Revision:
        """Forget the erased steps, or the one with this number."""
        with self._lock:
            old = self.require(revision)
            saved = subtract_steps(old.saved[::-1], _choose_erased(old, number))[::-1]
            with store.locked(self._path.parent):
                self.require(revision)
                self._write_saved(saved)
            return self._adopt(old.view.edition, old.content, saved)

    def export(self, revision: str) -> list[str]:
        """Bring the run's other files up to date, while other requests go on. Returns any warnings."""
        with self._lock:
            self.require(revision)
            if not self._exporting.acquire(blocking=False):
                raise InputError("An export is already running.")
        try:
            warnings = export_run(self.place.run)
            with self._lock:  # An export changes none of the labels from before the corrections.
                self._signatures = self._sign_text(), self._signatures[1]
        finally:
            self._exporting.release()
        return warnings

    def rewrite(self, revision: str, work: Callable[[], None]) -> Revision:
        """Let ``work`` replace the run's files. Meanwhile it is read as it was, and cannot be changed."""
        with self._lock:
            self.require(revision)
            if not self._exporting.acquire(blocking=False):
                raise InputError("An export is running. Try again when it has finished.")
            self._is_rewritten = True
        try:
            work()
        finally:
            with self._lock:
                self._is_rewritten = False
                self._exporting.release()
        return self.read()

    def _add(self, old: Revision, steps: Sequence[Correction]) -> Revision:
        edition = old.view.edition
        text, first = StepLines(edition.text, edition.steps).add(steps), len(edition.steps)
        changed = self._write(old, _Draft(text, [*edition.steps, *steps], range(first, first + len(steps))))
        self._undone.clear()
        return changed

    def _write(self, old: Revision, draft: _Draft) -> Revision:
        edition = replace(self._editions.find(draft.steps), text=draft.text)
        content = corrections.encode_like(draft.text, old.content)
        saved = update_saved(old.saved, old.view.edition.steps, draft.steps)
        with store.locked(home := self._path.parent):
            self.require(old.name)
            if not self._held.issuperset(held := {*edition.draft.held, *edition.draft.annotated}):
                store.write_named(home, edition.contents)
                self._held = held
            self._write_saved(saved)  # First, so that no step is in the file without being in this list.
            try:
                self._write_file(store.CORRECTIONS, content)
            except OSError:
                self._write_saved(old.saved)
                raise
        return self._adopt(edition, content, saved, draft.changed)

    def _write_saved(self, saved: Sequence[Correction]) -> None:
        self._write_file(SAVED_STEPS, content := encode_saved(saved))
        self._saved_content = content

    def _write_file(self, name: str, content: bytes) -> None:
        like = self._path if self._path.exists() else self._path.with_name(store.INDEX)
        write_durably(self._path.with_name(name), content, like)

    def _open(self) -> None:
        signatures = self._sign_text(), self._sign_lexicon()
        view = open_view(self.place, self._dates)
        self._signatures, self._editions = signatures, Editions(view.edition)
        self._origin = repr(signatures).encode()
        self._revision = Revision("", view, None)
        self._saved_content = None

    def _adopt(
        self, edition: Edition, content: bytes | None, saved: Sequence[Correction], changed: range = range(0)
    ) -> Revision:
        adopted = Revision("", self._revision.view.after(edition), content, saved, changed)
        state = self._origin + (content or b"") + encode_saved(adopted.erased)
        self._revision = adopted._replace(name=hashlib.sha256(state).hexdigest()[:16])
        return self._revision

    @property
    def _path(self) -> Path:
        return self.place.run / store.FOLDER / store.CORRECTIONS

    def _read_file(self, name: str) -> bytes | None:
        path = self._path.with_name(name)
        return path.read_bytes() if self.place.home and path.exists() else None

    def _sign_text(self) -> object:
        return _sign_files(self.place.run, (ANNOTATIONS, LABELS, FILLERS))

    def _sign_lexicon(self) -> object:
        return _sign_files(self.place.run / store.FOLDER, (store.INDEX,))


def _sign_files(folder: Path, names: Sequence[str]) -> list[tuple[int, int] | None]:
    """What shows that a file has changed, without reading it."""
    found = (path.stat() if path.is_file() else None for path in map(folder.joinpath, names))
    return [status and (status.st_size, status.st_mtime_ns) for status in found]


def _choose_erased(revision: Revision, number: int | None) -> list[Correction]:
    erased = revision.erased
    if not 0 <= (number or 0) < len(erased):
        raise InputError("There is no such erased correction.")
    return erased if number is None else [erased[number]]
