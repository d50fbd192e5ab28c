"""Rebuilds the table of English event nouns. It needs NLTK, with its corpora wordnet, omw-1.4 and semcor."""

import argparse
from pathlib import Path

import nltk
import platformdirs

from frameind.formats import Source
from frameind.parsing import from_records
from frameind.training.nouns.building import build_model
from frameind.training.nouns.semcor import read_semcor

options = argparse.ArgumentParser("python -m frameind.training.nouns", description=__doc__)
options.add_argument("semcor", type=Path, help="SemCor's folder, unpacked")
options.add_argument("model", type=Path, help="the file to write")
options.add_argument("--cache", type=Path, default=platformdirs.user_cache_path("frameind"))
chosen = options.parse_args()
texts, keys = read_semcor(chosen.semcor)
corpus = from_records(texts, Source(language="en", nouns=False), chosen.cache)
build_model(nltk.corpus.wordnet, keys, corpus.sentences).save(chosen.model)
