"""A sentence's parse, rewritten in the manner of UD 2."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator

from frameind.corpus import Sentence
from frameind.formats.tokens import features_of, form_of
from frameind.parsing.languages import Language, tiger
from frameind.parsing.schemes import infer_features, name_pos, name_relation

_ROLES_OF_PREPOSITIONS = {"prep": "obl", "agent": "obl:agent", "dative": "obl", "pcomp": "obl"}
_QUOTATION_MARKS = ('"', "'", "”", "’")


class Tree:
    """Content words head their phrases, and relations and parts of speech have UD's names."""

    def __init__(self, sentence: Sentence, language: Language) -> None:
        self.sentence, self.language = sentence, language
        self.tokens = tokens = sentence.tokens or ()
        self.form = [form_of(sentence, token).lower() for token in tokens]
        self.lemma = [token.lemma.lower() or form for token, form in zip(tokens, self.form, strict=True)]
        self.pos = [name_pos(token.pos) for token in tokens]
        self.feats = [features_of(token) or infer_features(token.pos) for token in tokens]
        self.markers: dict[int, str] = {}
        """A phrase's marker, where a language's rules have set another than the word below it."""
        self.head = [token.head for token in tokens]
        self.label = [name_relation(token.relation) for token in tokens]
        """The relation with its subtype, as in nsubj:pass."""
        if tiger.is_tiger(tokens):
            self.head, self.label = tiger.converted(tokens)
        self.object_of: dict[int, int] = {}
        """For a preposition that headed its phrase, the word that heads it now."""
        self._index()
        for index in reversed(self.top_down):
            self._demote_preposition(index)
        if self.object_of:
            self._index()
        self._objects = set(self.object_of.values())
        self.label = [self._in_context(index) for index in range(len(tokens))]
        self.relation = [label.partition(":")[0] for label in self.label]
        for index in self.top_down:
            if self.label[index] == "ccomp" and (head := self.head[index]) is not None:
                self._sort_complement(index, head)

    def _index(self) -> None:
        self.children: list[list[int]] = [[] for _ in self.head]
        for index, head in enumerate(self.head):
            if head is not None:
                self.children[head].append(index)
        self.sort()
        if len(self.top_down) < len(self.head):
            self._cut_cycle()

    def sort(self) -> None:
        """List the words in ``top_down``, each after its head."""
        roots = (index for index, head in enumerate(self.head) if head is None)
        self.top_down = [index for root in roots for index in self.subtree(root)]

    def _cut_cycle(self) -> None:
        reached = set(self.top_down)
        for start in range(len(self.head)):
            path: set[int] = set()
            index: int | None = start
            while index is not None and index not in reached and index not in path:
                path.add(index)
                index = self.head[index]
            if index is not None and index in path:
                self.head[index] = None
            reached |= path
        self._index()

    def _demote_preposition(self, word: int) -> None:
        if not (children := self.children[word]):
            return
        objects = [child for child in children if self.label[child] == "pobj"]
        objects += [child for child in children if self.label[child] == "pcomp" and self.pos[child] != "ADP"]
        if self.label[word] == "prep" and self.form[word] in self.language.grammar.verbal_prepositions:
            self.pos[word] = "ADP"
            objects += [child for child in children if self.label[child] == "obj"]
        if self.label[word] in _ROLES_OF_PREPOSITIONS and self.pos[word] not in ("VERB", "AUX"):
            objects += [child for child in children if child in self.object_of.values()]  # "out of the box"
        if not objects:
            return
        content, head = objects[0], self.head[word]
        clausal = self.label[content] == "pcomp" and self.pos[content] in ("VERB", "AUX")
        # A particle or an adverb that has an object is a preposition: "tumbled down the stairs".
        label = "prep" if self.label[word] in ("compound:prt", "advmod") else self.label[word]
        self.label[content] = (
            "advcl" if clausal and label != "conj" else _ROLES_OF_PREPOSITIONS.get(label, label)
        )
        self.label[word] = "mark" if clausal else "case"
        for child in children:
            if child != content:
                self.head[child] = content
                self.children[content].append(child)
                if self.label[child] == "pcomp" and self.pos[child] == "ADP":  # "because of"
                    self.label[child] = self.label[word]
        self.head[content], self.head[word], self.children[word] = head, content, []
        if head is not None:
            self.children[head] = [content if child == word else child for child in self.children[head]]
        self.object_of[word] = content

    def _in_context(self, index: int) -> str:
        """The names whose UD counterpart depends on the words that they join."""
        label, head = self.label[index], self.head[index]
        above = "" if head is None else self.pos[head]
        nominal = above in ("NOUN", "PROPN", "PRON", "NUM")
        if label == "aux" and self.pos[index] == "PART":
            return "mark"
        if self.tokens[index].relation in ("attr", "obj") and head is not None and self._is_existential(head):
            return "nsubj"
        if label == "dative":
            return "iobj"
        if label in ("prep", "agent"):
            return "obl"
        if label.startswith("nmod") and label != "nmod:poss" and above == "VERB":
            return "obl" + label[4:]
        if label == "acl" and above == "VERB":
            return "advcl"
        if label in ("obl", "advcl") and nominal and index in self._objects:
            return "nmod" if label == "obl" else "acl"
        return label

    def _is_existential(self, verb: int) -> bool:
        grammar = self.language.grammar
        is_copula = bool(grammar.existential) and self.lemma[verb] in grammar.copulas
        return is_copula and any(self.label[child] == "expl" for child in self.children[verb])

    def _stands_beside(self, clause: int, verb: int) -> bool:
        """spaCy takes the first clause of "It failed, so we replaced it" for a complement of the second."""
        if clause > verb or self.tokens[verb].relation != "ROOT":
            return False
        lemma, grammar = self.lemma[verb], self.language.grammar
        complements = ("ccomp", "xcomp") if lemma in grammar.telling_verbs else ("ccomp", "xcomp", "obj")
        if any(other > verb for other in self.below(verb, *complements)):
            return True
        quoted = any(self.form[word] in _QUOTATION_MARKS for word in self.below(verb, "punct") if word < verb)
        return not quoted and bool(grammar.reporting_verbs) and lemma not in grammar.reporting_verbs

    def _is_small_clause(self, clause: int, verb: int) -> bool:
        """In "let him go", spaCy has a clause with a subject where UD has an object and an ``xcomp``."""
        grammar = self.language.grammar
        if clause < verb or self.lemma[verb] not in grammar.raising_verbs or self.below(verb, "obj"):
            return False
        features, marker = self.features(clause), self.marker(clause)
        tenseless = self.pos[clause] not in ("VERB", "AUX") or (features and "VerbForm=Fin" not in features)
        bare = tenseless and not marker and not self.below(clause, "aux", "cop")
        return bool(self.below(clause, "nsubj") and (bare or marker in grammar.infinitive_markers))

    def _sort_complement(self, clause: int, verb: int) -> None:
        if self._stands_beside(clause, verb):
            self.attach(clause, verb, "parataxis")
        elif self._is_small_clause(clause, verb):
            self.attach(self.below(clause, "nsubj")[0], verb, "obj")
            self.attach(clause, verb, "xcomp")

    def attach(self, word: int, head: int | None, label: str) -> None:
        """Give a word another head or relation. The head must not lie below the word."""
        if (old := self.head[word]) != head:
            if old is not None:
                self.children[old].remove(word)
            if head is not None:
                insort(self.children[head], word)
            self.head[word] = head
        self.label[word], self.relation[word] = label, label.partition(":")[0]

    def subtree(self, top: int, without: int | None = None) -> list[int]:
        """A word and all below it, heads first, leaving out the branch that starts at ``without``."""
        words = [top]
        for word in words:
            children = self.children[word]
            words += [child for child in children if child != without] if without in children else children
        return words

    def below(self, word: int, *relations: str) -> list[int]:
        """The word's dependents in these relations, named with or without a subtype."""
        if not (children := self.children[word]):
            return []
        return [c for c in children if self.relation[c] in relations or self.label[c] in relations]

    def above(self, word: int) -> Iterator[int]:
        while (head := self.head[word]) is not None:
            yield (word := head)

    def features(self, word: int) -> str:
        return self.feats[word]

    def feature(self, word: int, name: str) -> str:
        """The value of one of UD's features, such as ``Dat`` for ``Case``, or else empty."""
        return f"|{self.features(word)}".partition(f"|{name}=")[2].partition("|")[0]

    def content(self, word: int) -> int:
        """The word itself or, for a preposition, its noun."""
        head = self.head[word]
        return (
            head if head is not None and (word in self.object_of or self.relation[word] == "case") else word
        )

    def marker(self, word: int) -> str:
        """The preposition or subordinator that introduces the word's phrase."""
        if word in self.markers:
            return self.markers[word]
        markers = self.below(word, "case") or self.below(word, "mark")
        if not markers:
            return ""
        parts = markers + [part for marker in markers for part in self.below(marker, "fixed")]
        return " ".join(self.form[part] for part in sorted(parts))
