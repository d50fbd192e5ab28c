"""Who does what: each word's arguments, with those that it shares with or takes from another clause."""

from __future__ import annotations

from frameind.corpus import Realisation, Sentence
from frameind.parsing.circumstances import find_circumstance, name_setting
from frameind.parsing.languages import Language
from frameind.parsing.subjects import SUBJECTS, find_subject, is_passive, stands_next
from frameind.parsing.tree import Tree

__all__ = ["SUBJECTS", "Clauses"]

_VERBAL, _CLAUSAL = ("VERB", "ADJ", "AUX"), ("xcomp", "conj", "advcl")
# The nominative and the accusative say no more than the relation does.
_CASES = {
    "Abe": "abessive", "Abl": "ablative", "Ade": "adessive", "All": "allative", "Ben": "benefactive",
    "Cau": "causative", "Com": "comitative", "Dat": "dative", "Del": "delative", "Ela": "elative",
    "Ess": "essive", "Gen": "genitive", "Ill": "illative", "Ine": "inessive", "Ins": "instrumental",
    "Loc": "locative", "Par": "partitive", "Sbl": "sublative", "Sub": "sublative", "Sup": "superessive",
    "Tem": "temporal", "Ter": "terminative", "Tra": "translative", "Nom": "", "Acc": "", "Abs": "", "Erg": "",
}  # fmt: skip


class Clauses(Tree):
    def __init__(self, sentence: Sentence, language: Language) -> None:
        super().__init__(sentence, language)
        if language.mend:
            language.mend(self)
            self.sort()
        self.antecedent: dict[int, int] = {}
        """For a relative pronoun, the noun that it stands for."""
        self.subject: dict[int, int] = {}
        """The surface subject, the word's own or an inherited one."""
        self.passive: set[int] = set()
        self.guessed: set[tuple[int, int]] = set()
        """Verbs with a dependent that may be no argument at all, like the noun in "a way to go"."""
        self._gap: dict[int, int] = {}
        self._dependents: dict[int, dict[int, Realisation]] = {}
        self._shared: dict[int, int] = {}
        self._time: dict[int, int] = {}
        self._times: dict[int, list[int]] = {}
        for word in self.top_down:
            if not (self.children[word] or self.pos[word] in _VERBAL or self.relation[word] in _CLAUSAL):
                continue
            if is_passive(self, word, self.passive):
                self.passive.add(word)
            self._find_gap(word)
            if (subject := find_subject(self, word, self.subject, self.passive)) is not None:
                self.subject[word] = subject
            if self.relation[word] == "conj" and self.pos[word] == "VERB":
                self._share_time(word)
        self._share_objects()

    def _find_gap(self, word: int) -> None:
        """Tie a relative clause's noun to its pronoun or, without one, to the verb that lacks it."""
        noun = self.head[word]
        if noun is None:
            return
        if self.label[word] == "acl:relcl" or (self.relation[word] == "acl" and self.below(word, *SUBJECTS)):
            opening = (
                w for w in sorted(self.subtree(word)) if self.relation[w] not in ("punct", "case", "cc")
            )
            first = next(opening, word)
            if first != word and self._may_be_relative(first, word):
                self.antecedent[first] = noun
            elif self.label[word] == "acl:relcl":
                self._gap[word] = noun
        elif self.relation[word] == "conj" and self.label[noun] == "acl:relcl":
            for own in self.below(word, "nsubj"):  # "a pump that leaked and which was replaced"
                if (antecedent := self.head[noun]) is not None and self._may_be_relative(own, noun):
                    self.antecedent[own] = antecedent
            if noun in self._gap and stands_next(self, word):  # "a pet you can handle and hold"
                self._gap[word] = self._gap[noun]
        elif self.relation[word] == "xcomp" and self.pos[word] == "VERB" and noun in self._gap:
            lacks_object = self.below(noun, *SUBJECTS) and not self.below(word, "obj")
            if lacks_object:  # "the book I want to read"
                self._gap[word] = self._gap.pop(noun)

    def _may_be_relative(self, word: int, clause: int) -> bool:
        features = self.features(word)
        if "Rel" in features:
            return True
        if self.label[clause] != "acl:relcl":
            return False
        if self.relation[word] == "advmod":
            return self.head[word] == clause
        if self.pos[word] == "SCONJ":
            return self.relation[word] in ("nsubj", "obj")
        other_kind = any(kind in features for kind in ("=Prs", "=Ind", "=Tot", "Type=Neg"))
        return self.pos[word] in ("PRON", "DET") and self.relation[word] != "det" and not other_kind

    def dependents(self, verb: int) -> dict[int, Realisation]:
        """The words that depend on the verb in meaning, with their relations in an active clause."""
        if verb not in self._dependents:
            self._dependents[verb] = self._find_dependents(verb)
        return self._dependents[verb]

    def _find_dependents(self, verb: int) -> dict[int, Realisation]:
        passive, objects = verb in self.passive, self.below(verb, "obj")
        dependents = {child: self.realise(child, passive) for child in self.children[verb]}
        if (subject := self.subject.get(verb)) is not None:
            clausal = self.relation[subject] == "csubj"
            if passive or (self._is_tough(verb) and not objects):
                dependents[subject] = Realisation("ccomp" if clausal else "iobj" if objects else "obj")
            else:
                dependents[subject] = Realisation("csubj" if clausal else "nsubj")
        if not objects and not passive and (shared := self._shared.get(verb)) is not None:
            dependents.setdefault(shared, Realisation("obj"))
        if verb in self._time:
            dependents.setdefault(self._time[verb], self.realise(self._time[verb], passive=False))
        noun = self._gap.get(verb, self.head[verb] if self.relation[verb] == "acl" else None)
        if noun is not None and noun not in dependents and noun not in map(self.antecedent.get, dependents):
            dependents[noun], sure = self._fill_gap(verb, noun)
            if not sure:
                self.guessed.add((verb, noun))
        for word, found in list(dependents.items()):
            if word in self.antecedent:
                dependents[self.antecedent[word]] = self._pass_on(word, found)
                if (verb, word) in self.guessed:
                    self.guessed.add((verb, self.antecedent[word]))
        return dependents

    def _pass_on(self, pronoun: int, found: Realisation) -> Realisation:
        """How a relative pronoun's noun is realised. That of "where" is a place."""
        if found.relation != "advmod":
            return found
        form, language = self.form[pronoun], self.language
        kind = (
            "time"
            if form in language.times.subordinators
            else "place"
            if form in language.places.subordinators
            else ""
        )
        return Realisation("obl", found.marker, kind)

    def _fill_gap(self, verb: int, noun: int) -> tuple[Realisation, bool]:
        """What a noun is to a clause that modifies it without a pronoun, and whether that is fairly sure."""
        grammar, has_subject = self.language.grammar, verb in self.subject
        for word in self.below(verb, "obl", "case"):
            if self.pos[word] == "ADP" and not self.children[word]:  # "the ladder he fell from"
                return Realisation("obl", self.form[word]), True
        if verb in self._gap and (setting := name_setting(self, noun)):  # "the day he died", "a place to eat"
            return Realisation("obl", "", setting), True
        concrete = self.lemma[noun] not in grammar.abstract_nouns
        if self.below(verb, "obj", "ccomp") or (verb in self.passive and has_subject):
            return Realisation("obl" if has_subject else "nsubj"), False
        transitive = self.lemma[verb] not in grammar.intransitive_verbs
        return Realisation("obj"), concrete and transitive and (verb in self._gap or verb in self.passive)

    def _is_tough(self, verb: int) -> bool:
        head = self.head[verb]
        if head is None or self.relation[verb] != "xcomp":
            return False
        return self.lemma[head] in self.language.grammar.tough_adjectives

    def _share_time(self, verb: int) -> None:
        """In "On Monday he slipped and fell", he fell on Monday."""
        if (first := self.head[verb]) is None or self.below(verb, "aux", *SUBJECTS) or self._find_times(verb):
            return
        if first in self._time:
            self._time[verb] = self._time[first]
        elif (subject := self.subject.get(first)) is not None:
            self._time.update((verb, time) for time in self._find_times(first)[:1] if time < subject)

    def _find_times(self, verb: int) -> list[int]:
        if verb not in self._times:
            phrases = self.below(verb, "obl", "advmod", "advcl")
            self._times[verb] = [word for word in phrases if find_circumstance(self, word) == "time"]
        return self._times[verb]

    def realise(self, word: int, passive: bool) -> Realisation:
        """How a word is tied to its own head. Its case, such as "illative", stands in for a preposition."""
        marker, relation = self.marker(word), self.relation[word]
        if self.label[word] == "obl:agent" or (
            passive and self.label[word] == "obl" and marker in self.language.grammar.agent_markers
        ):
            return Realisation("nsubj")
        if not marker and relation in ("obl", "iobj") and (case := self.feature(word, "Case")):
            marker = "" if (relation, case) == ("iobj", "Dat") else _CASES.get(case, case.lower())
        return Realisation(relation, marker)

    def _share_objects(self) -> None:
        """In "cleaned and oiled the valve", UD gives the object to the first verb and spaCy to the last."""
        conjuncts = (w for w in self.top_down if self.relation[w] == "conj" and stands_next(self, w))
        joined = [(word, first) for word in conjuncts if (first := self.head[word]) is not None]
        objects = {verb: found[-1] for pair in joined for verb in pair if (found := self.below(verb, "obj"))}
        for giver, taker in [*reversed(joined), *((first, later) for later, first in joined)]:
            if giver in objects and taker not in objects and objects[giver] > taker:
                objects[taker] = self._shared[taker] = objects[giver]
