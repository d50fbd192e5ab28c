"""Drafting a frame's title and definitions from its words and slots."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from frameind.induction.known.general import GENERAL_SLOTS
from frameind.induction.naming import VERBS_IN_A_NAME, spell_lemma
from frameind.lexicon.realisations import name_position
from frameind.lexicon.senses import Sense, Valence
from frameind.parsing.languages.base import words
from frameind.parsing.nouns.kinds import read_kinds

USUAL = 0.3
"""A frame's draft mentions what this share of its uses have."""
EXAMPLES, PHRASES = 2, 2
RARE = 0.2
"""An example has at least this share of the commonest one's uses."""
CLEAR = 2 / 3
"""A slot is said to hold people, or things, if more than this share of its fillers are such."""
_PERSON, _THING, _EITHER, _AMOUNT = "someone", "something", "someone or something", "an amount"
_ASKED = {_PERSON: "Who", _THING: "What", _EITHER: "Who or what", _AMOUNT: "How much"}
_PEOPLE = frozenset({"person", "people", "social group"})
_THINGS = words("it this which what itself")
_VAGUE = _THINGS | words(
    "i me we us you he him she her who whom himself herself someone anyone everyone "
    "they them that these those one some themselves each all"
)
_NOT_NOMINAL = words("advcl advmod amod acl xcomp ccomp csubj")
_PLURAL = words("between among")
_PLACES = {"Source": words("from off"), "Goal": words("to into onto toward towards")}
_THIRD_PERSON = {"be": "is", "have": "has"}
_CIRCUMSTANCES = {"time": "Time", "place": "Place"}
_UNILLUSTRATED = words("Time Duration Frequency Amount Manner Purpose Reason Circumstances")
"""Their head words, such as "time" and "case", say little."""
_POSITIONS = {
    "subject": "Who or what acts, or is spoken of, in a use of",
    "object": "Who or what is acted on in a use of",
    "indirect_object": "Who gets something, or is affected, in a use of",
    "complement": "The action or state that completes",
}


@dataclass(frozen=True)
class Usage:
    """How one frame is used. Drafts are in English, and quote the words of any other language."""

    senses: Sequence[Sense]
    language: str

    def spell_name(self, name: str) -> str:
        """ "Rise, climb or fall" for ``rise_climb_fall``, and "Cause harm" for ``Cause_harm``."""
        lemmas = {spell_lemma(sense.verb): sense.verb for sense in self.senses}
        stem, number = (m[1], f" ({m[2]})") if (m := re.fullmatch(r"(.+)_(\d+)", name)) else (name, "")
        if not set(parts := stem.split("_")) <= lemmas.keys():
            return name.replace("_", " ")
        listed = [lemmas[part] for part in parts]
        return _capitalise(_join(listed) if self.language == "en" else ", ".join(listed)) + number

    def share_slot(self, slot: str) -> float:
        return _count(v for v in self._valences if v.slot == slot) / self._uses

    def draft_frame(self) -> str | None:
        """None for a frame without words."""
        if not self.senses:
            return None
        if self.language != "en":
            start = f"An event or state that the text calls {self._quoted_words}"
            involved = [*self._select("subject"), *self._select("object")]
            return start + _bracket(self._list_examples(involved, _EITHER), "with words such as") + "."
        if not self._verbs:
            parts = ["a case of", _join(_rank_lemmas(s for s in self.senses if s.pos != "VERB"))]
        else:
            parts = [self._describe(self._subjects), _join(list(map(_inflect, self._verbs)))]
            parts += [self._describe(self._select("object"))] * self._is_transitive
            parts += ["to do something"] * self._is_usual(v for v in self._valences if _is_infinitive(v))
        for marker, found in self._list_phrases():
            is_place = marker in _PLACES.get(_find_commonest(found) or "", ())
            thing = "a place" if is_place else "things" if marker in _PLURAL else _THING
            parts.append(f"{marker} {self._describe(found, thing)}")
        return _capitalise(" ".join(parts)) + "."

    def draft_slot(self, slot: str, general: str | None) -> str:
        """``general`` is its name among ``GENERAL_SLOTS``, if it has one."""
        valences = [valence for valence in self._valences if valence.slot == slot]
        if not valences:
            return f"{GENERAL_SLOTS[general].gloss if general else 'A participant or circumstance'}."
        ways: Counter[tuple[str, str]] = Counter()
        for valence in valences:
            ways[name_position(valence.realisation), valence.realisation.marker] += valence.uses
        position, marker = ways.most_common(1)[0][0]
        general, kind = general or _CIRCUMSTANCES.get(position), self._name_kind(valences)
        if slot == self._undergoer:
            position = "object" if self._is_transitive else "subject"
        # Only one slot can be "what someone lifts".
        rivals = [self._select(position), *[self._causers] * (position == "subject")]
        is_chief = not general or slot in map(_find_commonest, rivals)
        verb = _inflect(self._verbs[0]) if self.language == "en" and self._verbs and is_chief else ""
        has_object = self._is_transitive or (position == "subject" and self._undergoer not in (None, slot))
        done, doer = verb + " something" * has_object, self._doer
        if verb and position == "subject":
            markers = [] if has_object else [marker for marker, _ in self._list_phrases()[:1]]
            start = f"{_ASKED[kind]} {done}" + "".join(f" {marker} something" for marker in markers)
        elif verb and position == "object":
            start = f"{_ASKED[kind]} {doer} {verb}"
        elif general:
            start = GENERAL_SLOTS[general].gloss
        elif verb and position == marker.replace(" ", "_"):
            start = f"{_ASKED[kind]} {doer} {done} {marker}"
        elif marker:
            start = f"What follows “{marker}” in a use of {self._quoted_words}"
        else:
            start = f"{_POSITIONS.get(position, 'A word that says more about')} {self._quoted_words}"
        examples = "" if general in _UNILLUSTRATED else self._list_examples(valences, kind)
        return f"{start}: {examples}, for example." if examples else f"{start}."

    def _describe(self, valences: Sequence[Valence], thing: str = _THING) -> str:
        """People and amounts need no example."""
        if (kind := self._name_kind(valences)) in (_PERSON, _AMOUNT):
            return kind
        return (thing if kind == _THING else kind) + _bracket(self._list_examples(valences, _THING))

    def _name_kind(self, valences: Sequence[Valence]) -> str:
        """What fills them. Where the words do not tell, people act and things are acted on."""
        if _find_commonest(valences) == "Amount":
            return _AMOUNT
        counts = Counter[str | None]()
        for valence in valences:
            for word, uses in valence.fillers.items():
                counts[self._classify(word, valence)] += uses
        if not (told := counts[_PERSON] + counts[_THING]):
            return _PERSON if all(name_position(v.realisation) == "subject" for v in valences) else _THING
        return next((kind for kind in (_PERSON, _THING) if counts[kind] > CLEAR * told), _EITHER)

    def _classify(self, word: str, valence: Valence) -> str | None:
        """A person or a thing. Only English words tell, and "they" does not."""
        if not _PEOPLE.isdisjoint(self._kinds.get(word := word.lower(), ())):
            return _PERSON
        # WordNet's first sense of "operator" is a thing.
        may_act = name_position(valence.realisation) == "subject" and word.endswith(("er", "or"))
        return _THING if word in _THINGS or (word in self._kinds and not may_act) else None

    def _list_examples(self, valences: Sequence[Valence], kind: str) -> str:
        """The commonest nouns that may be of this kind, in quotation marks. Empty if there are none."""
        unlike = {_PERSON: _THING, _THING: _PERSON}.get(kind, "")
        fillers: Counter[str] = Counter()
        for valence in (v for v in valences if v.realisation.relation not in _NOT_NOMINAL):
            for word, uses in valence.fillers.items():
                if (
                    word[:1].isalpha()
                    and word.lower() not in _VAGUE
                    and self._classify(word, valence) != unlike
                ):
                    fillers[word.lower() if word.lower() in self._kinds else word] += uses
        best = sorted(fillers, key=lambda word: (-fillers[word], word not in self._kinds, word))[:EXAMPLES]
        return _join([f"“{word}”" for word in best if fillers[word] >= RARE * fillers[best[0]]])

    @property
    def _kinds(self) -> Mapping[str, Sequence[str]]:
        return read_kinds() if self.language == "en" else {}

    @cached_property
    def _undergoer(self) -> str | None:
        """The slot of the objects."""
        return _find_commonest(self._select("object"))

    @cached_property
    def _causers(self) -> list[Valence]:
        """The subjects that are not in the slot of the objects."""
        return [v for v in self._select("subject") if v.slot != self._undergoer or not v.slot]

    @cached_property
    def _subjects(self) -> list[Valence]:
        """Those of the drafted sentence, in which a thing must not act on itself."""
        subjects = self._causers if self._is_transitive else self._select("subject")
        slot = _find_commonest(subjects)
        return [valence for valence in subjects if valence.slot == slot]

    @cached_property
    def _doer(self) -> str:
        return _THING if self._name_kind(self._subjects) == _THING else _PERSON

    @cached_property
    def _valences(self) -> list[Valence]:
        return [valence for sense in self.senses for valence in sense.valences]

    @cached_property
    def _uses(self) -> int:
        return max(sum(sense.uses for sense in self.senses), 1)

    @cached_property
    def _verbs(self) -> list[str]:
        """The commonest. None if the frame is nearly always evoked by nouns."""
        verbs = [sense for sense in self.senses if sense.pos == "VERB"]
        is_common = sum(sense.uses for sense in verbs) >= USUAL * sum(sense.uses for sense in self.senses)
        return _rank_lemmas(verbs) if is_common else []

    @cached_property
    def _quoted_words(self) -> str:
        return _join([f"“{lemma}”" for lemma in _rank_lemmas(self.senses)])

    @cached_property
    def _is_transitive(self) -> bool:
        """Not if what it happens to is the usual subject, as a wall that collapses is."""
        own = _count(self._select("subject")) - _count(self._causers)
        is_own = own > _count(self._causers) and own >= USUAL * self._uses
        return self._is_usual(self._select("object")) and not is_own

    def _is_usual(self, valences: Iterable[Valence]) -> bool:
        return _count(valences) >= USUAL * self._uses

    def _select(self, position: str) -> list[Valence]:
        """Those of its verbs, if it has any, since a noun's modifiers are seldom its subject or object."""
        senses = [sense for sense in self.senses if sense.pos == "VERB" or not self._verbs]
        return [v for sense in senses for v in sense.valences if name_position(v.realisation) == position]

    def _list_phrases(self) -> list[tuple[str, list[Valence]]]:
        """The usual prepositions, each with its valences. One of several uses does not make one usual."""
        groups: dict[str, list[Valence]] = {}
        for valence in self._valences:
            if (marker := valence.realisation.marker) and name_position(valence.realisation) == marker:
                groups.setdefault(marker, []).append(valence)
        repeated = (
            m for m in groups if self._is_usual(groups[m]) and _count(groups[m]) >= min(2, self._uses)
        )
        usual = sorted(repeated, key=lambda m: -_count(groups[m]))
        return [(marker, groups[marker]) for marker in usual[:PHRASES]]


def _count(valences: Iterable[Valence]) -> int:
    return sum(valence.uses for valence in valences)


def _is_infinitive(valence: Valence) -> bool:
    return valence.realisation.relation == "xcomp" and valence.realisation.marker == "to"


def _find_commonest(valences: Sequence[Valence]) -> str | None:
    """Their commonest slot."""
    slots = list(dict.fromkeys(valence.slot for valence in valences))
    return max(slots, key=lambda slot: _count(v for v in valences if v.slot == slot), default=None)


def _rank_lemmas(senses: Iterable[Sense]) -> list[str]:
    ranked = sorted(senses, key=lambda sense: (-sense.uses, sense.verb))
    return list(dict.fromkeys(sense.verb for sense in ranked))[:VERBS_IN_A_NAME]


def _bracket(examples: str, start: str = "such as") -> str:
    return f" ({start} {examples})" if examples else ""


def _inflect(lemma: str) -> str:
    """An English verb's form after "it": "tries out" for "try out"."""
    verb, space, rest = lemma.partition(" ")
    stem = re.sub("(?<=[^aeiou])y$", "ie", verb)
    regular = stem + ("es" if re.search("(s|x|z|ch|sh|[^aeiou]o)$", verb) else "s")
    return _THIRD_PERSON.get(verb, regular) + space + rest


def _join(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def _capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]
