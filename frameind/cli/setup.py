"""``frameind setup``."""

from collections.abc import Sequence

from frameind.errors import InputError
from frameind.parsing import spacy_parser
from frameind.parsing.installing import install_pipeline
from frameind.parsing.languages.codes import name_language, normalise_code
from frameind.parsing.pipelines import LANGUAGES, find_pipeline, list_pipelines
from frameind.parsing.reader.model import open_reader


def main(arguments: Sequence[str]) -> None:
    for pipeline in dict.fromkeys(map(_choose, arguments or ["en"])):
        if pipeline is None:
            (encoder := open_reader().base).load()
            print(f"English is ready, also for use offline. Its encoder is {encoder.name}.")
        elif spacy_parser.language_of(pipeline):
            print(f"{pipeline} is already installed.")
        else:
            print(f"Installing spaCy's {name_language(pipeline[:2])} pipeline, {pipeline}.", flush=True)
            print(f"Installed it from {install_pipeline(pipeline)}.")


def _choose(argument: str) -> str | None:
    """The pipeline for a language, or for its own name. English needs none."""
    if argument in list_pipelines(argument[:2]):
        return argument
    language = normalise_code(argument.removeprefix("data.language="))
    if language not in LANGUAGES or argument.count("_") > 2:
        raise InputError(
            f"spaCy publishes no pipeline for {argument}. setup takes a pipeline's name, such as "
            f"de_core_news_lg, or any of these languages:\n{' '.join(LANGUAGES)}"
        )
    return None if language == "en" else find_pipeline(language) or list_pipelines(language)[0]
