"""``frameind setup``."""

from collections.abc import Sequence

from frameind.errors import InputError
from frameind.parsing import spacy_parser
from frameind.parsing.installing import install_pipeline


def main(arguments: Sequence[str]) -> None:
    if arguments:
        raise InputError("setup takes no options. For another language: python -m spacy download NAME")
    if spacy_parser.language_of(spacy_parser.DEFAULT):
        print(f"{spacy_parser.DEFAULT} is already installed.")
    else:
        print(f"Installing spaCy's English pipeline, {spacy_parser.DEFAULT} (13 MB).", flush=True)
        print(f"Installed it from {install_pipeline()}.")
