"""``known=PATH``: the user's own frames, from a lexicon or from a YAML file."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from frameind import parsing
from frameind.corpus import Argument, Corpus, Predicate, Realisation, Sentence
from frameind.errors import InputError
from frameind.formats import Source
from frameind.formats.frame_list import Entry, read_frame_list
from frameind.induction.known.own import Examples
from frameind.lexicon import store
from frameind.lexicon.taught import Taught, strip_example
from frameind.lexicon.taught_examples import correct_examples
from frameind.parsing.languages.codes import normalise_code

_MARKED = re.compile(r"\*([^*]*\w[^*]*)\*")


def read_own_frames(path: Path, source: Source, cache_dir: Path) -> Examples:
    """``source`` gives the language and the parser of a YAML file's sentences."""
    if not path.exists():
        raise InputError(
            f"known={path}: no such file or folder. Choose auto, framenet, none, a lexicon or a YAML file."
        )
    if _names_lexicon(path):
        return _read_lexicon(path)
    entries = read_frame_list(path)
    verbs = [entry for entry in entries if not entry.is_sentence]
    sentences = [_bare(verb.text, verb.frame) for verb in verbs]
    if written := [entry for entry in entries if entry.is_sentence]:
        texts = [_MARKED.sub(r"\1", entry.text) for entry in written]
        parsed = parsing.from_records(
            texts, Source(parser=source.parser, language=source.language), cache_dir, allow_empty=True
        )
        for number, entry in enumerate(written):
            own = [sentence for sentence in parsed.sentences if sentence.doc == str(number)]
            sentences.append(
                _find_use(entry, own, {verb.text for verb in verbs if verb.frame == entry.frame})
            )
    return Examples(Corpus(sentences, normalise_code(source.language or "en")))


def read_taught(path: Path) -> Taught | None:
    """What the lexicon there was taught, if anything, with its corrected names and sentences."""
    edition = store.read_edition(store.locate(path)) if _names_lexicon(path) else None
    if edition is None or edition.contents.taught is None:
        return None
    taught = edition.contents.taught.follow(edition.draft.moves)
    examples = correct_examples(taught.examples, edition, dict(taught.frames))
    return replace(taught, examples=list(map(strip_example, examples)))


def _names_lexicon(path: Path) -> bool:
    return path.is_dir() or path.suffix == ".json"


def _bare(verb: str, frame: str) -> Sentence:
    return Sentence(verb, predicates=(Predicate(((0, len(verb.split()[0])),), verb, frame=frame),))


def _find_use(entry: Entry, sentences: Sequence[Sentence], verbs: set[str]) -> Sentence:
    """The word between asterisks, or else one of the frame's verbs, or else the main verb."""
    uses = [(sentence, predicate) for sentence in sentences for predicate in sentence.predicates or ()]
    if marked := _MARKED.search(entry.text):
        start, end = marked.start(), marked.end() - 2
        uses = [(s, p) for s, p in uses if start <= (s.offset or 0) + min(p.spans)[0] < end]
        if not uses:
            return Sentence(
                _MARKED.sub(r"\1", entry.text), predicates=(Predicate(((start, end),), frame=entry.frame),)
            )
    if not uses:
        raise InputError(
            f"{entry.where}: no verb was found in {entry.text!r:.70}. Put *asterisks* around it."
        )
    sentence, predicate = min(
        uses, key=lambda use: (use[1].lemma not in verbs, len([*use[0].ancestors(use[1].head or 0)]))
    )
    return replace(sentence, predicates=(replace(predicate, frame=entry.frame),))


def _read_lexicon(path: Path) -> Examples:
    """Its examples are read again, so it may have been made with any encoder."""
    edition = store.read_edition(store.locate(path))
    taught = edition.contents.taught.exclusive if edition.contents.taught else ()
    senses = [sense for sense in edition.senses if sense.frame is not None and not sense.aside]
    senses = [sense for sense in senses if edition.draft.origins.get(sense.id) not in taught]
    sentences, counts = [], Counter[tuple[str, str]]()
    for sense in senses:
        counts[sense.verb, sense.frame or ""] += sense.uses
        for example in sense.examples:
            arguments = tuple(
                Argument(
                    a.spans, slot=a.slot, realisation=a.realisation or Realisation(), phrase=min(a.spans)
                )
                for a in example.arguments
            )
            predicate = Predicate(
                example.spans, sense.verb, frame=sense.frame, arguments=arguments, pos=sense.pos
            )
            sentences.append(Sentence(example.text, predicates=(predicate,), analysed=True))
        if not sense.examples:
            sentences.append(_bare(sense.verb, sense.frame or ""))
    induced = {name for name, note in edition.notes.items() if note.framenet and not note.known}
    return Examples(Corpus(sentences, edition.contents.provenance.language), counts, induced=induced)
