"""Rebuilds the scorer of referents, for the shipped reader."""

import argparse
from pathlib import Path

from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.parsing.reader.model import open_reader
from frameind.training.referents.examples import make_example, read_novel
from frameind.training.referents.fitting import fit_scorer
from frameind.training.referents.litbank import read_novels
from frameind.training.referents.people import list_people

options = argparse.ArgumentParser("python -m frameind.training.referents", description=__doc__)
options.add_argument("litbank", type=Path, help="LitBank's folder")
options.add_argument("wordnet", type=Path, help="WordNet's folder, unpacked")
options.add_argument("model", type=Path, help="the folder to write")
chosen = options.parse_args()
if chosen.model.exists() and not (chosen.model / "model.json").is_file():
    options.error(f"{chosen.model} exists and is no model, so it is not replaced.")
try:
    people, novels = list_people(chosen.wordnet), list(read_novels(chosen.litbank, "train"))
except InputError as error:
    options.error(str(error))
extractor = Extractor(reader := open_reader(), None)
examples = [make_example(novel, *read_novel(novel, extractor)) for novel in novels]
fit_scorer(examples, people).save(chosen.model, reader.digest)
