"""What depends on an event noun in meaning, in the relations that it would have to the noun's verb."""

from __future__ import annotations

from functools import cached_property

from frameind.corpus import Realisation
from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.clauses import Clauses
from frameind.parsing.factuality import name_verb
from frameind.parsing.languages import english_nouns as words
from frameind.parsing.lemmas import lemmatise_noun
from frameind.parsing.nouns.model import Noun, shipped_nouns

_SUBJECT, _OBJECT = Realisation("nsubj"), Realisation("obj")
_MODIFIERS = {"amod": "compound", "nummod": "compound", "nmod": "obl"}


class NounPhrases:
    """The nouns of one English sentence."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses = clauses
        self._dependents: dict[int, dict[int, Realisation]] = {}

    @cached_property
    def supports(self) -> dict[int, int]:
        """For each object of a verb such as "suffer" or "make", that verb. "There was" counts as one."""
        tree, found = self.clauses, {}
        for verb in (word for word, pos in enumerate(tree.pos) if pos == "VERB"):
            relation = "nsubj" if tree.lemma[verb] == "be" and tree.below(verb, "expl") else "obj"
            name = name_verb(tree, verb)
            only = words.SUPPORTS_OF_SOME.get(name)
            if relation == "nsubj" or ((only or name in words.SUPPORTS) and not tree.below(verb, "xcomp")):
                nouns = [word for word, how in tree.dependents(verb).items() if how.relation == relation]
                nouns = [word for word in nouns if not only or tree.lemma[word] in only]
                for word in nouns:
                    nouns += [other for other in tree.below(word, "conj") if tree.pos[other] == "NOUN"]
                    found[word] = verb
        return found

    def dependents(self, noun: int) -> dict[int, Realisation]:
        """In "her inspection of the bridge", "her" is the subject and "the bridge" the object."""
        if noun not in self._dependents:
            entry = self._look_up(noun)
            found = self._through_support(noun, entry) if noun in self.supports else {}
            self._add_own(noun, entry, found)
            self._dependents[noun] = found
        return self._dependents[noun]

    def realise(self, noun: int, word: int, plain: Realisation) -> Realisation:
        """``plain`` is what the rules for verbs make of the argument whose head is ``word``."""
        own = self.dependents(noun).get(word) or self._realise_other(noun, plain)
        return plain._replace(relation=own.relation, marker=own.marker, passive=False)

    def _realise_other(self, noun: int, plain: Realisation) -> Realisation:
        """An argument that the tree does not show to be one: "an electric shock", "he died of burns"."""
        if plain.relation == "nsubj" and plain.before:
            entry = self._look_up(noun)
            return _OBJECT if entry.befalls and entry.transitive else _SUBJECT
        return plain._replace(relation=_MODIFIERS.get(plain.relation, plain.relation))

    def _look_up(self, noun: int) -> Noun:
        return shipped_nouns().look_up(lemmatise_noun(self.clauses, noun)) or Noun(0.0)

    def _through_support(self, noun: int, entry: Noun) -> dict[int, Realisation]:
        verb, found = self.supports[noun], {}
        name = name_verb(self.clauses, verb)
        undergoes = name in words.UNDERGOING and (name != words.HAVING or entry.befalls)
        for word, how in self.clauses.dependents(verb).items():
            if self.supports.get(word) == verb:
                continue
            if how.relation == "iobj" or (how.relation == "nsubj" and undergoes and entry.transitive):
                found[word] = _OBJECT
            else:
                found[word] = how
        return found

    def _add_own(self, noun: int, entry: Noun, found: dict[int, Realisation]) -> None:
        """The surest signs go first, and each of subject and object is given once."""
        tree = self.clauses

        def add(word: int, *choices: Realisation) -> None:
            taken = set(found.values()) & {_SUBJECT, _OBJECT}
            found[word] = next((choice for choice in choices if choice not in taken), choices[-1])

        inner = (_OBJECT if entry.transitive else _SUBJECT,) if entry.verb else ()
        possessors = tree.below(noun, "nmod:poss")
        for word in tree.below(noun, "nmod", "obl"):
            marker = tree.marker(word)
            if word in possessors or not marker:
                continue
            is_amount = tree.pos[word] == "NUM" or tree.lemma[word] in words.MEASURES
            core = {words.PATIENT_MARKER: inner, words.AGENT_MARKER: (_SUBJECT,)}.get(marker, ())
            add(
                word,
                *(() if is_amount or find_circumstance(tree, word) else core),
                Realisation("obl", marker),
            )
        for word in possessors:
            if noun in self.supports and tree.pos[word] == "PRON" and _SUBJECT in found.values():
                found[word] = _SUBJECT  # Once more, as in "gave its approval".
                continue
            is_time = tree.lemma[word] in tree.language.times.nouns
            first = inner if entry.befalls else ()
            add(word, *(() if is_time else (*first, _SUBJECT, *inner)), Realisation("obl"))
        for word in tree.below(noun, "compound")[-1:]:
            if tree.pos[word] in ("NOUN", "PROPN") and word < noun:
                # "A night attack" and "a long-term plan" say when or how, not what.
                describes = tree.lemma[word] in tree.language.times.nouns or (
                    tree.form[word - 1] == "-" and tree.below(word, "amod", "nummod")
                )
                add(word, *(() if describes else inner), Realisation("compound"))
        for word in tree.below(noun, "acl", "ccomp"):
            marker = tree.marker(word)
            if marker and tree.label[word] != "acl:relcl":
                found[word] = Realisation("ccomp" if tree.below(word, "nsubj") else "xcomp", marker)
