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
from frameind.lexicon.step_lines import StepLines
from frameind.outputs.choice import ANNOTATIONS, FILLERS, LABELS
from frameind.storage.atomic import write_durably
from frameind.workbench.editions import Editions
from frameind.workbench.exporting import export_run
from frameind.workbench.index_file import renew_stamp, sign_files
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


class _Draft(NamedTuple):
    text: str
    steps: Sequence[Correction]


class Desk:
    _revision: Revision
    _editions: Editions
    _signatures: tuple[object, object]
    """Of the text's files and of the lexicon's, when they were read."""
    _undone: list[_Draft]
    _held: set[str]
    """The ids of the uses that this desk has put in uses.json."""

    def __init__(self, name: Path, dates: str | None = None) -> None:
        self.place, self._dates = find_place(name), dates
        self._lock, self._exporting = threading.RLock(), threading.Lock()
        self._open()
        self.read()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def read(self) -> Revision:
        """The run as its files have it now, whoever changed them."""
        with self._lock:
            if not self._exporting.locked() and (self._sign_text(), self._sign_lexicon()) != self._signatures:
                self._open()
            if (content := self._read_content()) != self._revision.content or not self._revision.name:
                steps, text = (
                    corrections.read(self._path) if content is not None else ([], corrections.HEADER)
                )
                self._adopt(replace(self._editions.find(steps), text=text), content)
                self._undone, self._held = [], set()
            return self._revision

    def correct(self, revision: str, steps: Sequence[Correction]) -> Revision:
        """All of the steps or none, as one change."""
        with self._lock:
            changed = self._change(revision, lambda lines, old: _Draft(lines.add(steps), [*old, *steps]))
            self._undone.clear()
            return changed

    def undo(self, revision: str, number: int | None = None) -> Revision:
        """Take back the last change, or the step with this number."""

        def remove(lines: StepLines, old: Sequence[Correction]) -> _Draft:
            if not old or not 0 <= (number or 0) < len(old):
                raise InputError("There is no such correction to take back.")
            gone = lines.find_last_change() if number is None else range(number, number + 1)
            steps = [*old[: gone.start], *old[gone.stop :]]
            try:
                self._editions.find(steps)
            except InputError as error:
                raise InputError(f"A later correction depends on this one: {error}") from None
            return _Draft(lines.remove(gone), steps)

        with self._lock:
            before = self.read().view.edition
            changed = self._change(revision, remove)
            self._undone.append(_Draft(before.text, before.steps))
            return changed

    def redo(self, revision: str) -> Revision:
        def restore(*_: object) -> _Draft:
            if not self._undone:
                raise InputError("There is nothing to redo.")
            return self._undone[-1]

        with self._lock:
            changed = self._change(revision, restore)
            self._undone.pop()
            return changed

    def export(self, revision: str) -> list[str]:
        """Bring the run's other files up to date, while other requests go on. Returns any warnings."""
        with self._lock:
            self._require(revision)
            if not self._exporting.acquire(blocking=False):
                raise InputError("An export is already running.")
        try:
            warnings = export_run(self.place.run)
            with self._lock:
                renew_stamp(self.place.run)
                self._signatures = self._sign_text(), self._signatures[1]
        finally:
            self._exporting.release()
        return warnings

    def _change(self, revision: str, edit: Callable[[StepLines, Sequence[Correction]], _Draft]) -> Revision:
        old = self._require(revision)
        assert self.place.home is not None
        text, steps = edit(StepLines(old.view.edition.text, old.view.edition.steps), old.view.edition.steps)
        edition = replace(self._editions.find(steps), text=text)
        content = corrections.encode_like(text, old.content)
        with store.locked(self.place.home):
            self._require(revision)
            if not self._held.issuperset(held := edition.draft.held):
                store.write_named(self.place.home, held.values())
                self._held = set(held)
            write_durably(
                self._path, content, self._path if self._path.exists() else self.place.home / store.INDEX
            )
        return self._adopt(edition, content)

    def _require(self, revision: str) -> Revision:
        if self.place.read_only:
            raise ReadOnly(self.place.read_only)
        if self.read().name != revision:
            raise Stale(
                "The lexicon was changed in another tab, by another process or by hand. "
                "Nothing was saved. Look at it as it is now, and try again."
            )
        return self._revision

    def _open(self) -> None:
        signatures = self._sign_text(), self._sign_lexicon()
        view = open_view(self.place, self._dates)
        self._signatures, self._editions = signatures, Editions(view.edition)
        self._origin = repr(signatures).encode()
        self._revision = Revision("", view, None)

    def _adopt(self, edition: Edition, content: bytes | None) -> Revision:
        name = hashlib.sha256(self._origin + (content or b"")).hexdigest()[:16]
        self._revision = Revision(name, self._revision.view.after(edition), content)
        return self._revision

    @property
    def _path(self) -> Path:
        return self.place.run / store.FOLDER / store.CORRECTIONS

    def _read_content(self) -> bytes | None:
        return self._path.read_bytes() if self.place.home and self._path.exists() else None

    def _sign_text(self) -> object:
        return sign_files(self.place.run, (ANNOTATIONS, LABELS, FILLERS))

    def _sign_lexicon(self) -> object:
        return sign_files(self.place.run / store.FOLDER, (store.INDEX,))
