"""``grow``: adding a text to a lexicon, and to the text that it has."""

from __future__ import annotations

from dataclasses import replace

from frameind.corpus import Corpus
from frameind.corpus.tables import Parts
from frameind.corpus.views import copy_labels, to_part
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.left_out import LeftOut
from frameind.lexicon.correcting import correct
from frameind.lexicon.counting import count_senses, prefer_examples
from frameind.lexicon.documents import list_fingerprints, list_old_documents, name_document, sort_documents
from frameind.lexicon.edition import Edition
from frameind.lexicon.growing import grow_lexicon
from frameind.parsing.parts import AnalysedText
from frameind.runs.stages import Result
from frameind.runs.text import RunText

_ALREADY_READ = "a document that the lexicon already has"


def grow(
    edition: Edition,
    old: RunText | None,
    text: AnalysedText,
    extractor: Extractor,
    engine: Engine,
    *,
    by_name: bool,
) -> Result:
    """The result's text is the ``old`` one, if the lexicon counts that, and then the new documents."""
    old = old if old and old.counted else None
    sharing = replace(extractor, engine=engine) if engine.is_running else extractor
    contents = edition.contents
    if contents.unlisted and old:
        contents = list_old_documents(contents, old.join())
    added, skipped = sort_documents(text.join(), contents, by_name=by_name)
    source = Corpus([sentence for document in added for sentence in document], text.language)
    contents = replace(contents, documents=(*contents.documents, *list_fingerprints(source.sentences)))
    edition = Edition.of(contents, edition.steps, edition.text, edition.draft.find_in_text)
    grown = grow_lexicon(edition, source, sharing)
    grown = grown._replace(growth=replace(grown.growth, skipped=tuple(map(name_document, skipped))))
    part = correct(
        grown.edition.built_in_moves, copy_labels(grown.proposed, to_part(grown.source)), keep_slots=True
    )
    new = RunText.of_parts([part] if len(part.sentences) or not old else [], text.language, counted=True)
    left_out = [
        *text.left_out,
        *(LeftOut("", f"document {name}", _ALREADY_READ) for name in grown.growth.skipped),
    ]
    new = replace(new, built_in=len(grown.edition.contents.built_in), left_out=left_out)
    if old:
        again = set(left_out)
        earlier = [item for item in old.left_out if item.reason != _ALREADY_READ and item not in again]
        parts = Parts([*old.parts.folders, *new.parts.folders], text.language)
        new = replace(new, parts=parts, left_out=[*earlier, *left_out], scratch=[*old.scratch, *new.scratch])
    senses = count_senses(new.correct(grown.edition), prefer_examples(grown.edition.senses))
    return Result(new, grown.edition, extractor, senses, grown.growth)
