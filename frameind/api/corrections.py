"""A method for each kind of step in corrections.yaml."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from frameind.lexicon.corrections import SlotPairs

Names = str | Iterable[str]


class Corrections(ABC):
    """Where uses change frames, ``slots`` says which slots join: ``{"Killing": {"Victim": "Protagonist"}}``.

    None keeps a slot apart, and one that is not listed goes by the evidence.
    """

    def rename(self, frame: str, to: str) -> None:
        """Give a frame the name ``to``. Its id stays."""
        self._correct(rename=frame, to=to)

    def merge(
        self, frames: Iterable[str], to: str | None = None, *, slots: SlotPairs | None = None
    ) -> Sequence[str]:
        """Make several frames one, which is named ``to``, or after the first.

        Returns sentences that say which slots were joined, and which stay apart.
        """
        return self._correct(merge=frames, to=to, slots=slots)

    def split(
        self,
        frame: str,
        verbs: Names,
        to: str,
        *,
        sentences: Names | None = None,
        slots: SlotPairs | None = None,
    ) -> None:
        """Make a new frame of some verbs, or of one verb's uses in some sentences."""
        self._correct(split=frame, verbs=verbs, to=to, sentences=sentences, slots=slots)

    def drop(self, frame: str) -> None:
        """Remove a frame. Its uses, old and new, get no frame."""
        self._correct(drop=frame)

    def add_frame(self, frame: str, verbs: Names | None = None, *, slots: SlotPairs | None = None) -> None:
        """Make a frame, and give it all the uses of ``verbs``, old and new."""
        self._correct(add_frame=frame, verbs=verbs, slots=slots)

    def describe(
        self,
        frame: str,
        *,
        definition: str | None = None,
        parent: str | None = None,
        framenet: str | None = None,
    ) -> None:
        """Set a frame's definition, its parent, or its Berkeley frame. The text ``"none"`` clears one."""
        self._correct(describe=frame, definition=definition, parent=parent, framenet=framenet)

    def relate(self, frame: str, relation: str, to: str) -> None:
        """Make ``frame`` the child of ``to`` in one of FrameNet's relations, such as ``Using``."""
        self._correct(relate=frame, relation=relation, to=to)

    def move(
        self,
        verb: str,
        to: str,
        *,
        frame: str | None = None,
        sentences: Names | None = None,
        slots: SlotPairs | None = None,
    ) -> None:
        """Move all of a verb's uses, those in one ``frame``, or those in some ``sentences``."""
        self._correct(move=verb, to=to, frame=frame, sentences=sentences, slots=slots)

    def add_verb(self, verb: Names, to: str) -> None:
        """Give a frame to a verb that the lexicon lacks, or that was dropped."""
        self._correct(add_verb=verb, to=to)

    def drop_verb(self, verb: Names, *, frame: str | None = None, sentences: Names | None = None) -> None:
        """Leave a verb's uses without a frame: all, those in one ``frame``, or those in ``sentences``."""
        self._correct(drop_verb=verb, frame=frame, sentences=sentences)

    def fix_lemma(self, lemma: str, to: str, *, use: str | None = None) -> None:
        """Change a lemma to ``to``, everywhere or in one ``use``. The uses keep their frames."""
        self._correct(fix_lemma=lemma, to=to, use=use)

    def move_use(self, use: Names, to: str, *, slots: SlotPairs | None = None) -> None:
        """Move uses to the frame ``to``. Name each by its id, or by its sentence if that has no other."""
        self._correct(move_use=use, to=to, slots=slots)

    def drop_use(self, use: Names) -> None:
        """Leave one use or several without a frame. Each is named as in ``move_use``."""
        self._correct(drop_use=use)

    def move_filler(self, use: str, filler: str, to: str) -> None:
        """Put one argument, named by its words or its head word, in the slot ``to``."""
        self._correct(move_filler=filler, use=use, to=to)

    def drop_filler(self, use: str, filler: str) -> None:
        """Leave one argument, named by its words or its head word, without a slot."""
        self._correct(drop_filler=filler, use=use)

    def rename_slot(self, frame: str | None, slot: str, to: str) -> None:
        """Give a slot the name ``to``, in one frame or, if ``frame`` is None, in all."""
        self._correct(rename_slot=slot, frame=frame, to=to)

    def merge_slots(self, frame: str, slots: Iterable[str], to: str | None = None) -> None:
        """Make several slots of a frame one, which is named ``to``, or after the first."""
        self._correct(merge_slots=slots, frame=frame, to=to)

    def split_slot(
        self,
        frame: str,
        slot: str,
        to: str,
        *,
        realisations: Names | None = None,
        fillers: Names | None = None,
    ) -> None:
        """Put the slot's arguments that have one of these realisations or head words in the slot ``to``."""
        self._correct(split_slot=slot, frame=frame, to=to, realisations=realisations, fillers=fillers)

    def drop_slot(self, frame: str, slot: Names) -> None:
        """Leave the arguments of one slot of a frame, or of several, without a slot."""
        self._correct(drop_slot=slot, frame=frame)

    def describe_slot(
        self, frame: str, slot: str, *, core_type: str | None = None, definition: str | None = None
    ) -> None:
        """Set a slot's definition, or its core type, such as ``Core`` or ``Peripheral``."""
        self._correct(describe_slot=slot, frame=frame, core_type=core_type, definition=definition)

    def add_event(self, sentence: str, words: str, frame: str) -> None:
        """Make some words of a sentence an event, in the place of any that has one of those words.

        ``sentence`` is its text, or the id of a use in it. ``"fell #2"`` names the second *fell*.
        """
        self._correct(add_event=words, sentence=sentence, frame=frame)

    def add_argument(self, sentence: str, event: str, words: str, slot: str) -> None:
        """Make some words an argument of the event that has the words ``event``."""
        self._correct(add_argument=words, sentence=sentence, event=event, slot=slot)

    def change_argument(self, sentence: str, event: str, argument: str, words: str) -> None:
        """Give other ``words`` to the argument that has the words ``argument``. It keeps its slot."""
        self._correct(change_argument=argument, sentence=sentence, event=event, words=words)

    def remove_argument(self, sentence: str, event: str, argument: str) -> None:
        """Take from an event the argument that has the words ``argument``."""
        self._correct(remove_argument=argument, sentence=sentence, event=event)

    def no_event(self, words: str, sentence: str | None = None) -> None:
        """Take an event out of one ``sentence``, or a lemma out of all of them."""
        self._correct(no_event=words, sentence=sentence)

    def confirm(self, sentence: str) -> None:
        """Say that a sentence has just the events and arguments that it has now."""
        self._correct(confirm=sentence)

    @abstractmethod
    def _correct(self, **step: Any) -> Sequence[str]:
        """Do one step, and return what it did that its words do not show."""
