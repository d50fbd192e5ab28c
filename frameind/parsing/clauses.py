"""Who does what: each word's arguments, with those that it shares with or takes from another clause."""

from __future__ import annotations

from frameind.corpus import Realisation, Sentence
from frameind.parsing.languages import Language
from frameind.parsing.tree import Tree

SUBJECTS = ("nsubj", "csubj")


class Clauses(Tree):
    def __init__(self, sentence: Sentence, language: Language) -> None:
        super().__init__(sentence, language)
        self.antecedent: dict[int, int] = {}
        """For a relative pronoun, the noun that it stands for."""
        self.subject: dict[int, int] = {}
        """The surface subject, the word's own or an inherited one."""
        self.passive: set[int] = set()
        self.guessed: set[tuple[int, int]] = set()
        """Verbs with a dependent that may be no argument at all, like the noun in "a way to go"."""
        self._gap: dict[int, int] = {}
        self._dependents: dict[int, dict[int, Realisation]] = {}
        for word in self.top_down:
            if self._is_passive(word):
                self.passive.add(word)
            self._find_gap(word)
            if (subject := self._find_subject(word)) is not None:
                self.subject[word] = subject

    def _is_passive(self, word: int) -> bool:
        if self.below(word, "aux:pass", "nsubj:pass", "csubj:pass", "obl:agent"):
            return True
        if self.pos[word] != "VERB":
            return False
        features = self.features(word)
        if "Voice=" in features:
            return "Voice=Pass" in features
        if self.below(word, "aux", "obj", *SUBJECTS):
            return False
        past_participle = "VerbForm=Part" in features and "Tense=Past" in features
        if not features:
            present = self.form[word].endswith(self.language.grammar.present_participle_endings)
            past_participle = not present and not self.below(word, "mark")
        if self.relation[word] == "conj":
            # Taggers often take the second verb of "was checked and replaced" for a past tense.
            adjacent = self._adjacent(word) and "Tense=Past" in features
            return self.head[word] in self.passive and (past_participle or adjacent)
        return past_participle and (self.label[word] in ("acl", "amod") or bool(features))

    def _adjacent(self, conjunct: int) -> bool:
        """Nothing but a conjunction or punctuation stands between the word and the one it is joined to."""
        first = self.head[conjunct]
        if first is None or self.relation[conjunct] != "conj" or first > conjunct:
            return False
        return all(self.relation[word] in ("cc", "punct", "conj") for word in range(first + 1, conjunct))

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
        other_kind = any(kind in features for kind in ("Prs", "Ind", "Tot", "Neg"))
        return self.pos[word] in ("PRON", "DET") and self.relation[word] != "det" and not other_kind

    def _find_subject(self, word: int) -> int | None:
        if own := self.below(word, *SUBJECTS):
            return own[-1]
        head, relation, grammar = self.head[word], self.relation[word], self.language.grammar
        if head is None or self.below(word, "expl"):
            return None
        if relation == "xcomp":
            objects = self.below(head, "iobj") or self.below(head, "obj")
            by_subject = self.form[head].startswith(grammar.subject_control_stems)
            by_object = objects and objects[0] < word and not by_subject
            return objects[0] if by_object else self.subject.get(head)
        if relation == "conj":
            return self.subject.get(head)
        if relation == "advcl" and self.marker(word) in grammar.object_control_markers and head < word:
            return next(iter(self.below(head, "obj")), self.subject.get(head))
        if relation == "advcl":
            # In "the valve was replaced to stop the leak", the valve stops nothing.
            by_agent = head in self.passive and word not in self.passive and self.marker(word)
            return next(iter(self.below(head, "obl:agent")), None) if by_agent else self.subject.get(head)
        if relation in ("acl", "amod") and self.pos[word] in ("VERB", "ADJ", "AUX") and not self.marker(word):
            return head
        return None

    def dependents(self, verb: int) -> dict[int, Realisation]:
        """The words that depend on the verb in meaning, with their relations in an active clause."""
        if verb not in self._dependents:
            self._dependents[verb] = self._find_dependents(verb)
        return self._dependents[verb]

    def _find_dependents(self, verb: int) -> dict[int, Realisation]:
        passive, objects = verb in self.passive, self.below(verb, "obj")
        dependents = {child: self._own_realisation(child, passive) for child in self.children[verb]}
        if (subject := self.subject.get(verb)) is not None:
            clausal = self.relation[subject] == "csubj"
            if passive:
                dependents[subject] = Realisation("ccomp" if clausal else "iobj" if objects else "obj")
            else:
                dependents[subject] = Realisation("csubj" if clausal else "nsubj")
        if not objects and not passive and (shared := self._shared_object(verb)) is not None:
            dependents.setdefault(shared, Realisation("obj"))
        stranded = [
            c for c in self.below(verb, "obl", "case") if self.pos[c] == "ADP" and not self.children[c]
        ]
        noun = self._gap.get(verb, self.head[verb] if self.relation[verb] == "acl" else None)
        if noun is not None and noun not in dependents and noun not in map(self.antecedent.get, dependents):
            if stranded:
                dependents[noun] = Realisation("obl", self.form[stranded[0]])
            elif not (objects or passive or self.below(verb, "ccomp")):
                dependents[noun] = Realisation("obj")
                if verb not in self._gap or subject is None:
                    self.guessed.add((verb, noun))
            else:
                dependents[noun] = Realisation("nsubj" if subject is None else "obl")
                self.guessed.add((verb, noun))
        for word, found in list(dependents.items()):
            if word in self.antecedent:
                dependents[self.antecedent[word]] = (
                    found._replace(relation="obl") if found.relation == "advmod" else found
                )
                if (verb, word) in self.guessed:
                    self.guessed.add((verb, self.antecedent[word]))
        return dependents

    def _own_realisation(self, word: int, passive: bool) -> Realisation:
        marker = self.marker(word)
        if self.label[word] == "obl:agent" or (
            passive and self.label[word] == "obl" and marker in self.language.grammar.agent_markers
        ):
            return Realisation("nsubj")
        return Realisation(self.relation[word], marker)

    def _shared_object(self, verb: int) -> int | None:
        """In "cleaned and oiled the valve", UD gives the object to the first verb and spaCy to the last."""
        partners = [word for word in self.below(verb, "conj") if self._adjacent(word)]
        if (first := self.head[verb]) is not None and self._adjacent(verb):
            partners.append(first)
        for partner in partners:
            if partner > verb:
                partners += [word for word in self.below(partner, "conj") if self._adjacent(word)]
        return next(
            (word for partner in partners for word in self.below(partner, "obj") if word > verb), None
        )
