"""Documents to analysed sentences. Relations may be UD's, Stanford's, or spaCy's English or German ones."""

from frameind.parsing.analysis import analyse_corpus, analyse_sentences
from frameind.parsing.loading import from_records, load, load_dev
from frameind.parsing.parser import Parser

__all__ = [
    "Parser",
    "analyse_corpus",
    "analyse_sentences",
    "from_records",
    "load",
    "load_dev",
]
