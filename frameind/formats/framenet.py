"""FrameNet 1.7 in NLTK's layout: the verbs of its running text and of its exemplar sentences."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Span
from frameind.errors import InputError
from frameind.formats import folders, splits
from frameind.formats.base import Source, reads
from frameind.left_out import leave_out

__all__ = ["read_exemplars", "read_fulltext"]

EXAMPLES_PER_UNIT = 20
NS = "{http://framenet.icsi.berkeley.edu}"


@reads("path", "split")
def read_fulltext(source: Source) -> Corpus:
    return read_running_text(source, nouns=False)


def read_running_text(source: Source, *, nouns: bool) -> Corpus:
    wanted = splits.choose_documents(source.split)
    flaws: Counter[str] = Counter()
    sentences = []
    for path in folders.find_files(find_part(source, "fulltext"), (".xml",)):
        if not wanted(path.stem):
            continue
        for sentence in read_xml(path).iter(f"{NS}sentence"):
            text = sentence.findtext(f"{NS}text", "")
            predicates = tuple(
                read_predicate(annotation, text, unit, annotation.get("frameName"), flaws, path)
                for annotation in with_target(sentence)
                if annotation.get("status") == "MANUAL"
                and (unit := annotation.get("luName", "")).endswith((".v", ".n") if nouns else ".v")
            )
            sentences.append(Sentence(text, sentence.get("ID"), path.stem, predicates=predicates))
    return Corpus(sentences, "en", flaws)


@reads("path", "split")
def read_exemplars(source: Source) -> Corpus:
    """The split ``train_all`` has the verbs of ``train``, with every example of every unit."""
    wanted = splits.membership(source.split, {**splits.BY_VERB, "train_all": splits.BY_VERB["train"]})
    least, most = (1, None) if source.split == "train_all" else (EXAMPLES_PER_UNIT, EXAMPLES_PER_UNIT)
    folder = find_part(source, "lu")
    running_text = {
        d.get("ID") for d in read_xml(find_part(source, "fulltextIndex.xml")).iter(f"{NS}document")
    }
    flaws: Counter[str] = Counter()
    sentences = []
    for entry in read_xml(find_part(source, "luIndex.xml")).iter(f"{NS}lu"):
        name, path = entry.get("name", ""), folder / f"lu{entry.get('ID')}.xml"
        # The index also lists units that have no file.
        if not (name.endswith(".v") and wanted(name.removesuffix(".v")) and path.exists()):
            continue
        # Most units have too few examples to be worth parsing. A file that was cut short is not skipped.
        content = path.read_bytes()
        if content.count(b"Target") < least and content.rstrip().endswith(b"</lexUnit>"):
            continue
        unit = read_xml(path)
        examples = [
            (sentence.findtext(f"{NS}text", ""), annotation)
            for sentence in unit.iter(f"{NS}sentence")
            if sentence.get("docID") not in running_text
            for annotation in with_target(sentence)
        ]
        if len(examples) < least:
            continue
        examples.sort(key=lambda example: splits.digest(example[1].get("ID", "")))
        for text, annotation in examples[:most]:
            predicate = read_predicate(annotation, text, name, unit.get("frame"), flaws, path)
            sentences.append(Sentence(text, annotation.get("ID"), predicates=(predicate,)))
    return Corpus(sentences, "en", flaws)


def find_part(source: Source, name: str) -> Path:
    root = source.location()
    for folder in (root, root / "framenet_v17", root.parent):
        if (folder / name).exists():
            return folder / name
    raise InputError(f"{root}: no {name} in it. data.path should name the unzipped folder framenet_v17.")


def read_xml(path: Path) -> Element:
    try:
        root = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # The last two are for encodings.
        raise InputError(f"{path}: not valid XML: {error}.") from None
    offsets = {label.get(edge) for label in root.iter(f"{NS}label") for edge in ("start", "end")}
    for offset in filter(None, offsets):
        if not offset.strip().removeprefix("-").isdecimal():
            raise InputError(f"{path}: a label's offsets must be whole numbers, not {offset!r}.")
    return root


def with_target(sentence: Element) -> Iterator[Element]:
    return (a for a in sentence.iterfind(f"{NS}annotationSet") if any(_labels(a, "Target")))


def _labels(annotation: Element, name: str) -> Iterator[tuple[Span, str | None]]:
    """A layer's labels of rank 1. Those without offsets stand for arguments that are left unsaid."""
    for layer in annotation:
        if layer.get("name") == name and layer.get("rank", "1") == "1":
            for label in layer:
                if (start := label.get("start")) and (last := label.get("end")):
                    yield (int(start), int(last) + 1), label.get("name")


def read_predicate(
    annotation: Element, text: str, unit: str, frame: str | None, flaws: Counter[str], file: Path | str = ""
) -> Predicate:
    def fits(span: Span) -> bool:
        return 0 <= span[0] < span[1] <= len(text) and bool(text[span[0] : span[1]].strip())

    lemma, pos = (unit[:-2], "NOUN") if unit.endswith(".n") else (unit.removesuffix(".v"), "VERB")
    given = sorted({span for span, _ in _labels(annotation, "Target")})
    spans = tuple(filter(fits, given))
    if len(spans) < len(given):
        flaws["targets outside their text, mended"] += 1
        spans = spans or (_likeliest_word(text, lemma),)
    arguments = []
    for span, name in sorted(_labels(annotation, "FE"), key=lambda label: label[0]):
        if fits(span):
            arguments.append(Argument((span,), slot=name))
        else:
            leave_out(file, f"annotation set {annotation.get('ID')}", "an argument outside its text")
    return Predicate(spans, lemma, frame=frame, arguments=tuple(arguments), pos=pos)


def _likeliest_word(text: str, lemma: str) -> Span:
    words = re.finditer(r"\S+|$", text)
    return max(words, key=lambda word: SequenceMatcher(a=word[0].lower(), b=lemma).ratio()).span()
