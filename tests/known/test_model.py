"""The shipped models against NLTK's FrameNet, plain transformers, and the network that was trained."""

from dataclasses import astuple

import numpy as np
import pytest
import torch
from nltk.corpus.reader.framenet import FramenetCorpusReader
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from frameind.encoders import Extractor
from frameind.encoders.tuned import unpack
from frameind.hardware import Hardware
from frameind.induction.known import elements
from frameind.induction.known.cues import cues_of
from frameind.induction.known.inventory import Inventory
from frameind.induction.known.model import SHIPPED, KnownModel, shipped_model
from frameind.induction.known.vectors import read_unit_vectors, request_arguments, request_predicates
from frameind.induction.notes import berkeley_page
from frameind.training.known.network import Heads

TEXT = "On Monday the committee reluctantly sold its trucks to a rival, and prices fell by a third."


def test_all_weights_fit_in_30_megabytes():
    sizes = [path.stat().st_size for path in SHIPPED.glob("*/weights.safetensors")]
    assert len(sizes) == 4 and sum(sizes) <= 30e6


@pytest.mark.parametrize("language", ["en", "lv"])
def test_the_inventory_is_framenets(corpora, language, monkeypatch):
    monkeypatch.setattr("nltk.data.path", [str(corpora)])
    reference = FramenetCorpusReader(str(corpora / "framenet_v17"), ["frameIndex.xml", "frRelation.xml"])
    inventory = shipped_model(language).inventory
    assert len(inventory.frames) == 1221
    assert astuple(Inventory.from_record(inventory.to_record())) == astuple(inventory)
    for name in ("Commerce_buy", "Death", "Motion", "Change_position_on_a_scale"):
        frame = reference.frame(name)
        assert berkeley_page(name) == frame.URL
        assert inventory.frames[name] == {element: found.coreType for element, found in frame.FE.items()}
        verbs = {f"{unit.lemma}.v" for unit in inventory.units if (unit.frame, unit.pos) == (name, "VERB")}
        assert verbs >= {unit for unit in frame.lexUnit if unit.endswith(".v")} > set()
        parents = {
            r.superFrameName
            for r in frame.frameRelations
            if (r.type.name, r.subFrameName) == ("Inheritance", name)
        }
        assert parents == {
            r.parent for r in inventory.relations if (r.kind, r.child) == ("Inheritance", name)
        }


def test_the_encoder_is_the_published_one_plus_the_differences(read, cache_dir):
    model, corpus = shipped_model("en"), read(TEXT)
    plain, tokenizer = (
        AutoModel.from_pretrained(model.base.name),
        AutoTokenizer.from_pretrained(model.base.name),
    )
    encoded = tokenizer(TEXT, return_tensors="pt")
    places = [encoded.char_to_token(TEXT.index(verb)) for verb in ("sold", "fell")]

    @torch.no_grad()
    def vectors():
        return functional.normalize(plain(**encoded).last_hidden_state[0, places]).numpy()

    untuned = vectors()
    for name, parameter in plain.encoder.layer.named_parameters("blocks"):
        if (array := model.arrays.get(name)) is not None:
            parameter.data += torch.tensor(
                unpack(array, model.arrays[f"{name}.steps"]) if array.ndim == 2 else array
            )
    found = read_unit_vectors(request_predicates(corpus), Extractor(model, cache_dir, Hardware(precision=32)))
    np.testing.assert_allclose(found, vectors(), atol=1e-3)
    assert (found * untuned).sum(axis=1).max() < 0.9


def test_elements_are_scored_as_in_training(read, extractor, monkeypatch):
    shipped, corpus = shipped_model("en"), read(TEXT)
    torch.manual_seed(0)
    heads = Heads(shipped.inventory, len(shipped.cues), torch.randn(len(shipped.inventory.frames), 384))
    heads.elements.data *= 50
    heads.cues.data *= 10
    model = KnownModel(shipped.base, heads.arrays(), shipped.inventory, shipped.cues)
    frames, predicates = ["Commerce_sell", "Motion"], read_unit_vectors(request_predicates(corpus), extractor)
    monkeypatch.setattr(elements, "REPEATED", 0.0)
    found = elements.name_elements(corpus, predicates, frames, model, extractor)

    owners = [filler.owner for filler in corpus.fillers]
    numbers = torch.tensor([model.inventory.numbers[frames[owner]] for owner in owners])
    parts = [predicates[owners], *map(extractor.rows, request_arguments(corpus))]
    cues = [
        {*c.syntax, *c.order} for _, sentence, predicate in corpus.uses for c in cues_of(sentence, predicate)
    ]
    with torch.no_grad():
        inputs = torch.cat([heads.prototypes()[numbers], *map(torch.tensor, parts)], dim=1)
        present = torch.tensor([[float(cue in own) for cue in model.cues] for own in cues])
        chances, rows = heads.element_scores(inputs, present, numbers).softmax(dim=1).max(dim=1)
    assert found.names == [list(model.inventory.elements)[row][1] for row in rows]
    np.testing.assert_allclose(found.confidences, chances, atol=0.01)


def test_either_spelling_of_a_verb_finds_its_units():
    inventory = shipped_model("en").inventory
    for listed, other in (("analyse", "analyze"), ("criticize", "criticise")):
        assert inventory.units_of(listed, "VERB") and inventory.units_of(other, "VERB")
        assert {u.frame for u in inventory.units_of(other, "VERB")} == {
            u.frame for u in inventory.units_of(listed, "VERB")
        }
