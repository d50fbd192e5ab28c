"""The tasks known, reader and dictionary, on a made-up FrameNet and a small model with random weights."""

import json
import re
from itertools import count, product
from typing import NamedTuple
from unittest.mock import Mock
from xml.sax.saxutils import escape

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file
from sklearn.neighbors import NearestNeighbors

from frameind.encoders import Extractor, Target
from frameind.encoders.tuned import pack, unpack
from frameind.formats import Source, splits
from frameind.induction.known.dictionary import Dictionary
from frameind.induction.known.model import KnownModel
from frameind.induction.known.words import Word
from frameind.training.dictionary.metric import learn_metric
from frameind.training.known.release import read_release
from frameind.training.known.tuner import KnownTuner
from frameind.training.reader.tuner import ReaderTuner

XMLNS = 'xmlns="http://framenet.icsi.berkeley.edu"'
FRAMES = {
    "Buying": (("Buyer", "Goods"), {"buy": "bought", "purchase": "purchased"}),
    "Making": (("Maker", "Product"), {"build": "built", "make": "made"}),
    "Warning": (("Speaker", "Hearer"), {"warn": "warned"}),
    "Acting": (("Agent", "Act"), {}),
}
PHRASES = list(product(["The company", "A farmer", "She"], ["a bridge", "the town", "two ships"]))
RUNNING = "The council", "bought", "a secret"
DEV, OTHER = (next(f"d{n}" for n in count() if splits.digest(f"d{n}") % 10 == bucket) for bucket in (0, 5))


def sentence(words, elements, number, attributes="", annotation=""):
    text, spans = " ".join(words), []
    for word in words:
        spans.append(f'start="{text.index(word)}" end="{text.index(word) + len(word) - 1}"')
    return (
        f'<sentence ID="{number}" {attributes}><text>{text}</text><annotationSet ID="{number}" {annotation}>'
        f'<layer name="Target"><label {spans[1]}/></layer><layer name="FE">'
        f'<label {spans[0]} name="{elements[0]}"/><label {spans[2]} name="{elements[1]}"/>'
        "</layer></annotationSet></sentence>"
    )


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    root, numbers = tmp_path_factory.mktemp("framenet_v17"), count(1)
    files = {"fulltextIndex.xml": f'<fulltextIndex {XMLNS}><document ID="7"/></fulltextIndex>'}
    for frame, (elements, verbs) in FRAMES.items():
        units = '<lexUnit ID="0" name="order.v"/><lexUnit ID="0" name="sale.n"/>' * (frame == "Buying")
        for lemma, form in verbs.items():
            found = [sentence((s, form, o), elements, next(numbers)) for s, o in PHRASES]
            if lemma == "buy":
                found += [sentence(RUNNING, elements, next(numbers), doc) for doc in ('docID="7"', "")]
            files[f"lu/lu{(number := next(numbers))}.xml"] = f"<lexUnit {XMLNS}>{''.join(found)}</lexUnit>"
            units += f'<lexUnit ID="{number}" name="{lemma}.v"><definition>FN: a gloss</definition></lexUnit>'
        example = escape(f'<ex><fex name="{elements[0]}">Kim</fex> <t>did</t> so</ex>')
        listed = f'<FE name="{elements[0]}" coreType="Core"/><FE name="{elements[1]}" coreType="Peripheral"/>'
        files[f"frame/{frame}.xml"] = (
            f'<frame {XMLNS} name="{frame}"><definition>{example}</definition>{listed}{units}</frame>'
        )
    files["frRelation.xml"] = (
        f'<frameRelations {XMLNS}><frameRelationType name="Inheritance">'
        '<frameRelation superFrameName="Acting" subFrameName="Making">'
        '<FERelation superFEName="Agent" subFEName="Maker"/></frameRelation>'
        "</frameRelationType></frameRelations>"
    )
    for name, words, lemma, frame in (
        (DEV, ("He", "made", "a boat"), "make", "Making"),
        (OTHER, RUNNING, "buy", "Buying"),
    ):
        marked = sentence(
            words, FRAMES[frame][0], 0, annotation=f'status="MANUAL" luName="{lemma}.v" frameName="{frame}"'
        )
        files[f"fulltext/{name}.xml"] = f"<fullTextAnnotation {XMLNS}>{marked}</fullTextAnnotation>"
    for name, content in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(content, "utf-8")
    return root


@pytest.fixture
def train(run, release, tiny_model):
    def train(*overrides):
        usual = [
            f"data.path={release}",
            f"task.base={tiny_model}",
            "task.blocks=2",
            "trainer.accelerator=cpu",
        ]
        usual += ["trainer.precision=32", "task.schedule.examples=200", "task.schedule.checkpoints=2"]
        usual += ["task.schedule.batch_size=16", "task.schedule.learning_rate=0.01"]
        return run(
            "train", "task=known", *{word.partition("=")[0]: word for word in [*usual, *overrides]}.values()
        )

    return train


def arrays_of(folder):
    return {name: array.tobytes() for name, array in load_file(folder / "model/weights.safetensors").items()}


def test_no_sentence_of_the_running_text_is_read_as_an_exemplar(release):
    found = read_release(Source(path=release))
    texts = {s.text for sentences in found.exemplars.values() for s in sentences}
    assert len(texts) == 5 * len(PHRASES) and " ".join(RUNNING) not in texts
    assert [(s.text, s.predicates[0].arguments[0].slot) for s in found.illustrations][1] == (
        "Kim did so",
        "Buyer",
    )


def test_the_model_has_the_inventory_and_names_what_it_was_taught(train, run, tmp_path, predicates_of):
    folder = train("task.schedule.examples=2500")
    inventory = KnownModel.read(folder).inventory
    assert inventory.frames["Buying"] == {"Buyer": "Core", "Goods": "Peripheral"}
    assert inventory.ancestors("Making", "Maker") == [("Acting", "Agent")]
    counts = {(unit.lemma, unit.pos): unit[3:] for unit in inventory.units}
    assert [counts[word] for word in [("buy", "VERB"), ("make", "VERB"), ("sale", "NOUN")]] == [
        (9, 0),
        (9, 1),
        (0, 0),
    ]
    assert not re.search("gloss|bridge|Kim|boat", (folder / "model/model.json").read_text())
    assert json.loads((folder / "metrics.json").read_bytes())["dev"] == {"frames": 100, "elements": 100}

    (text := tmp_path / "text.txt").write_text("A farmer built the town. She bought two ships.")
    found = predicates_of(run("induce", f"data.path={text}", f"known={folder}"))
    assert [[p["frame"], *(a["slot"] for a in p["arguments"])] for p in found] == [
        ["Making", "Maker", "Product"],
        ["Buying", "Buyer", "Goods"],
    ]


def test_a_run_that_was_cut_off_ends_like_an_unbroken_one(train, monkeypatch, tmp_path):
    whole = train()
    assert arrays_of(train("seed=2")) != arrays_of(whole)

    def stop(tuner):
        if tuner.current_epoch == 1:
            raise OSError("The power failed")

    with monkeypatch.context() as patched, pytest.raises(SystemExit):
        patched.setattr(KnownTuner, "on_train_epoch_start", stop)
        train(f"hydra.run.dir={tmp_path / 'cut'}")
    assert not (tmp_path / "cut/model").exists()
    assert arrays_of(train(f"task.resume={tmp_path / 'cut'}")) == arrays_of(whole)
    with pytest.raises(SystemExit, match="other data or options"):
        train(f"task.resume={tmp_path / 'cut'}", "task.schedule.examples=300")


def test_a_hidden_frame_takes_its_units_and_relations_along(train):
    hidden = {frame for frame in FRAMES if splits.digest(frame) % 2 == 0}
    inventory = KnownModel.read(train("task.hide=2")).inventory
    assert hidden and set(inventory.frames) == set(FRAMES) - hidden
    assert hidden.isdisjoint(
        [*(u.frame for u in inventory.units), *(n for r in inventory.relations for n in r[1:3])]
    )


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("data.split=test", "only the dev documents"),
        ("task.hide=1", "task.hide"),
        ("task.schedule.examples=0", "above 0"),
    ],
)
def test_mistakes(train, override, message):
    with pytest.raises(SystemExit, match=message):
        train(override)


@given(st.integers(0, 1000), st.integers(1, 8), st.floats(1e-6, 10))
def test_four_bits_keep_a_difference_as_well_as_theory_says(seed, rows, scale):
    difference = scale * torch.randn(rows, 2048, generator=torch.Generator().manual_seed(seed)).numpy()
    packed, sizes = pack(difference)
    assert packed.nbytes == difference.size / 2
    # Max (1960) gives a mean squared error of 0.01154 for sixteen even steps.
    assert np.square(unpack(packed, sizes) - difference).mean() / scale**2 == pytest.approx(0.01154, rel=0.4)


TREES = [
    "Kim Kim PROPN 2 nsubj - (ARG0*)|built build VERB 0 root build.01 (V*)|a a DET 5 det - (ARG1*|"
    "new new ADJ 5 amod - *|bridge bridge NOUN 2 obj - *)|. . PUNCT 2 punct - *",
    "The the DET 2 det - (ARG0*|farmer farmer NOUN 3 nsubj - *)|bought buy VERB 0 root buy.01 (V*)|"
    "the the DET 5 det - (ARG1*|town town NOUN 3 obj - *)|. . PUNCT 3 punct - *",
]

ROLESET = '<roleset id="{0}.01" name="to {0}"><alias pos="v">{0}</alias><role descr="doer"/></roleset>'


class WordNet:
    """As much of NLTK's reader as training asks for. It is its own synsets and senses."""

    def all_synsets(self, pos):
        names = (
            {"verb.contact": ["mend"]}
            if pos == "v"
            else {"noun.artifact": ["drive_belt"], "noun.person": ["fitter"]}
        )
        return [
            Mock(lexname=lambda k=kind: k, lemma_names=lambda own=own: own, lemmas=lambda: [self])
            for kind, own in names.items()
        ]

    def lemmas(self, *_):
        return []

    def name(self):
        return "mend"

    def frame_ids(self):
        return [8]


@pytest.fixture
def english_keys(release, tiny_model, tmp_path):
    trees = [[word.split() for word in tree.split("|")] for tree in TREES * 3]
    conllu = (
        "".join(f"{n}\t{w[0]}\t{w[1]}\t{w[2]}\t_\t_\t{w[3]}\t{w[4]}\t_\t_\n" for n, w in enumerate(t, 1))
        for t in trees
    )
    skeletons = ("".join(f"f 0 0 [WORD] X * - {w[5]} {w[6]}\n" for w in tree) for tree in trees)
    files = {
        "ewt/not-to-release/sources/email/a.xml.conllu": "\n".join(conllu) + "\n",
        "propbank/data/google/ewt/email/00/a.xml.gold_skel": "\n".join(skeletons),
        **{f"propbank/docs/evaluation/ewt.{split}.txt": "email/00/a.xml" for split in ("train", "dev")},
        "litbank/events/tsv/a.tsv": "The\tO\nsale\tEVENT\nended\tEVENT\n.\tO\n",
        "nltk/semcor/brown1/tagfiles/a.xml": '<c><s><wf lemma="run" lexsn="2:38:00::">ran</wf></s></c>',
        "nltk/verbnet3/build-26.1.xml": '<VNCLASS><MEMBER wn="build%2:36:00"/></VNCLASS>',
        "rolesets/frames/buy.xml": f"<frameset>{ROLESET.format('buy')}{ROLESET.format('build')}</frameset>",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
    usual = {"data.path": release, "task.base": tiny_model, "task.blocks": 1, "trainer.accelerator": "cpu"}
    usual |= {f"task.{key}": tmp_path / key for key in ("propbank", "nltk")}
    return usual | {
        "task.treebank": tmp_path / "ewt",
        "trainer.precision": 32,
        "task.schedule.checkpoints": 2,
    }


@pytest.fixture
def train_reader(run, english_keys, tmp_path, monkeypatch):
    monkeypatch.setattr("frameind.training.reader.task.open_wordnet", lambda folder: WordNet())
    usual = english_keys | {"task.litbank": tmp_path / "litbank"}
    usual |= {"task.schedule.examples": 60, "task.schedule.batch_size": 120}
    return lambda **keys: run("train", "task=reader", *(f"{k}={v}" for k, v in (usual | keys).items()))


def test_a_trained_reader_finds_and_names_what_it_was_taught(train_reader, run, tmp_path, predicates_of):
    folder = train_reader(**{"task.schedule.examples": 1500, "task.schedule.learning_rate": 0.005})
    (path := tmp_path / "text.txt").write_text(text := "The farmer bought the town.")
    (found,) = predicates_of(
        run("induce", f"data.path={path}", f"data.parser={folder}", f"known={folder}", "data.nouns=false")
    )
    assert (found["lemma"], found["frame"]) == ("buy", "Buying")
    assert {a["slot"]: text[slice(*a["spans"][0])] for a in found["arguments"]} == {
        "Buyer": "The farmer",
        "Goods": "the town",
    }


def test_a_reader_that_was_cut_off_ends_like_an_unbroken_one(train_reader, monkeypatch, tmp_path):
    def stop(tuner):
        if tuner.current_epoch == 1:
            raise OSError("The power failed")

    with monkeypatch.context() as patched, pytest.raises(SystemExit):
        patched.setattr(ReaderTuner, "on_train_epoch_start", stop)
        train_reader(**{"hydra.run.dir": tmp_path / "cut"})
    assert arrays_of(train_reader(**{"task.resume": tmp_path / "cut"})) == arrays_of(train_reader())
    with pytest.raises(SystemExit, match=r"task\.propbank: there is no"):
        train_reader(**{"task.propbank": tmp_path})


class Synset(NamedTuple):
    """As much of NLTK's as the dictionary asks for."""

    verb: str
    gloss: str
    sentences: tuple[str, ...]

    def __getattr__(self, method):
        found = {"name": f"{self.verb}.{self.gloss}", "definition": self.gloss, "examples": self.sentences}
        found |= {"lemma_names": [self.verb], "lexname": "verb.social", "closure": [], "lemmas": []}
        return lambda *_: found[method]


def test_a_trained_dictionary_tells_a_listed_sense_from_one_that_framenet_lacks(
    run, english_keys, tmp_path, monkeypatch
):
    trading = tuple(f"{who} bought {what}" for who, what in PHRASES)
    believing = tuple(f"Nobody bought {what}" for what in ("that story", "his excuse", "her answer"))
    synsets = [Synset("buy", "pay for goods", trading), Synset("buy", "accept as true", believing)]
    synsets += [Synset("make", "create", ("We make it",)), Synset("warn", "alert", ("We warn him",))]
    wordnet = Mock(all_synsets=lambda pos: synsets, _morphy=lambda word, pos: ["buy"] * (word == "bought"))
    monkeypatch.setattr("frameind.training.dictionary.task.open_wordnet", lambda folder: wordnet)
    keys = english_keys | {"task.rolesets": tmp_path / "rolesets", "task.hide": "null"}
    keys |= {
        "task.schedule.examples": 3000,
        "task.schedule.batch_size": 16,
        "task.schedule.learning_rate": 0.005,
    }
    folder = run("train", "task=dictionary", *(f"{key}={value}" for key, value in keys.items()))

    assert not re.search("true|story|doer|gloss", (folder / "model/model.json").read_text())
    dictionary = Dictionary.read(folder)
    verb, extractor = dictionary.look_up(Word("buy")), Extractor(dictionary, None)
    assert verb.frames == ["Buying"] and verb.is_roleset.tolist() == [False, False, True]
    targets = [Target(text, (at := text.index("bought")), at + 6) for text in (trading[0], believing[0])]
    senses = verb.weigh_senses(dictionary.read_uses(targets, extractor))
    assert senses[:, :2].argmax(axis=1).tolist() == [1, 0]
    listed, new = verb.weigh_frames(senses, ["Buying"])[:, 0]
    assert listed > 0.5 and listed > new


def test_the_metric_brings_a_frames_units_together():
    random = np.random.default_rng(0)
    frames = np.repeat(np.arange(80), 5)
    shared = np.pad(random.normal(size=(80, 8))[frames], ((0, 0), (0, 8)))
    noise = np.pad(1.5 * random.normal(size=(400, 8)), ((0, 0), (8, 0)))
    units = np.hstack([shared + noise, shared + noise]).astype(np.float32)

    def agreement(rows):
        nearest = NearestNeighbors(n_neighbors=1, metric="cosine").fit(rows).kneighbors()[1][:, 0]
        return np.mean(frames[300:][nearest] == frames[300:])

    metric = learn_metric(units[:300], frames[:300].tolist(), 0)
    assert agreement(units[300:] @ metric) > agreement(units[300:]) + 0.1


def test_the_reader_learns_no_document_that_is_held_out():
    standard, learnt = " ".join(splits.STANDARD.values()).split(), splits.choose_documents("train")
    assert len(standard) == 31 and not any(map(learnt, standard))
    assert [learnt(f"d{n}") for n in range(50)] == [splits.digest(f"d{n}") % 10 < 7 for n in range(50)]
