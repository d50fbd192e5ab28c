import ast
import re
import subprocess
import sys
from inspect import signature
from pathlib import Path

import pandas
import pytest
from hydra import compose, initialize
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig

import frameind
import frameind.lexicon
from frameind.config.known import choose_known
from frameind.engine.pool import Pool

MANUAL = Path(__file__).parents[2] / "docs/python.md"
TEXTS = [
    "Oil prices rose on Monday. Shares fell to a new low.",
    "The bakery bought an oven. A rival purchased the mill. Its profits fell.",
]


@pytest.fixture
def induce(tiny_model, cache_dir):
    def induce(texts, **overrides):
        usual = {"frames": "lemma", "cache_dir": cache_dir, "trainer.enable_progress_bar": False}
        return frameind.induce(texts, encoder=tiny_model, overrides=usual | overrides)

    return induce


def test_the_defaults_give_a_lexicon_and_leave_no_trace(cache_dir, tmp_path, monkeypatch, predicates):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(HydraConfig.instance(), "cfg", None)
    lexicon = frameind.induce(TEXTS, overrides={"cache_dir": cache_dir})
    assert {verb for frame in lexicon.frames for verb in frame.verbs} == {"rise", "fall", "buy", "purchase"}
    for predicate in predicates(lexicon.annotate(TEXTS)):
        assert predicate["lemma"] in lexicon.frame(predicate["frame"]).verbs
    assert Path.cwd() == tmp_path and not list(tmp_path.iterdir())
    assert not GlobalHydra.instance().is_initialized() and not HydraConfig.initialized()


def test_a_programs_own_hydra_is_left_alone(induce):
    with initialize(version_base="1.3"):
        own = GlobalHydra.instance().hydra
        assert induce(TEXTS).frames
        assert GlobalHydra.instance().hydra is own
        assert compose(overrides=["+mine=1"]) == {"mine": 1}


@pytest.mark.parametrize("shape", [iter, pandas.Series, " ".join, lambda texts: [{"text": t} for t in texts]])
def test_texts_come_in_any_shape(induce, shape):
    table = induce(shape(TEXTS)).to_dataframe()
    assert dict(zip(table.frame, table.uses, strict=True)) == {"fall": 2, "buy": 1, "purchase": 1, "rise": 1}


def test_saving_changes_no_label(induce, tmp_path, cache_dir, rows):
    lexicon = induce(TEXTS)
    lexicon.save(str(tmp_path / "saved"))
    loaded = frameind.Lexicon.load(str(tmp_path / "saved"), cache_dir=cache_dir)
    assert loaded.frames == lexicon.frames
    assert loaded.annotate(TEXTS) == lexicon.annotate(TEXTS)
    loaded.export(TEXTS[:1], tmp_path / "out")
    loaded.write_report(tmp_path / "page.html")
    assert [event["frame"] for event in rows(tmp_path / "out/events.csv")] == ["rise", "fall"]
    assert "purchase" in (tmp_path / "page.html").read_text("utf-8")


def test_a_single_verb_is_a_lexicon(induce, tmp_path, predicates):
    lexicon = induce("Prices rose.")
    assert predicates(lexicon.annotate("Prices rose."))[0]["frame"] == "rise"
    lexicon.drop("rise")
    lexicon.export("Prices rose.", tmp_path)
    assert predicates(tmp_path)[0]["frame"] is None and lexicon.to_dataframe().empty


@pytest.mark.parametrize(
    ("texts", "overrides", "message"),
    [
        ([], {}, "empty"),
        (["Fine.", 7], {}, "Item 1"),
        (pandas.DataFrame({"text": TEXTS}), {}, "not a DataFrame"),
        (TEXTS, {"frames": "best"}, "Choose from"),
        (TEXTS, {"frames.nothing": 1}, "frames.nothing"),
        (TEXTS, {"lexicon": "none"}, "returns a lexicon"),
    ],
)
def test_a_mistake_is_an_input_error(induce, texts, overrides, message):
    with pytest.raises(frameind.InputError, match=message):
        induce(texts, **overrides)


def test_a_key_for_files_gets_a_warning(induce, caplog):
    induce(TEXTS, **{"data.path": "reports"})
    assert "data.path has no effect" in caplog.text


def test_workers_start_only_when_they_are_asked_for(induce, monkeypatch, caplog):
    started, start = [], Pool._start
    monkeypatch.setattr(Pool, "_start", lambda pool: (started.append(pool), start(pool)))
    monkeypatch.setattr("frameind.engine.machine.count_cores", lambda: 4)
    small = {"parts.characters": 40, "parts.whole": 40}
    shared = induce(TEXTS, **small, **{"parts.processes": 2})
    assert induce(TEXTS, **small).frames == shared.frames and shared.annotate(TEXTS)
    assert [(pool.size, pool.is_running) for pool in started] == [(2, False)]
    assert "no effect" not in caplog.text.replace("encoder has no effect", "")


def test_naming_the_default_encoder_induces_without_known_frames(monkeypatch):
    def stop(config, *_, **__):
        raise LookupError(choose_known(config)[0])

    monkeypatch.setattr("frameind.config.wiring.run_induction", stop)
    with pytest.raises(LookupError, match="none"):
        frameind.induce(TEXTS, encoder="google-bert/bert-base-uncased")


def test_the_manual_has_an_entry_or_an_example_for_every_public_name():
    entries = r"^(?:\||#+) `(?:frameind\.|Lexicon\.)?(\w+)[`(]"
    found = re.findall(rf"{entries}|\b(?:frameind|lexicon)\.(\w+)", MANUAL.read_text("utf-8"), re.MULTILINE)
    members = {name for name in dir(frameind.Lexicon) if not name.startswith("_")}
    assert not {*frameind.__all__, *frameind.lexicon.__all__, *members}.difference(*found)


def test_the_manuals_examples_call_the_lexicon_with_arguments_that_it_takes():
    code = "\n".join(re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    calls = [call for call in calls if re.fullmatch(r"lexicon\.\w+", ast.unparse(call.func))]
    assert len(calls) > 10
    for call in calls:
        method = signature(getattr(frameind.Lexicon, call.func.attr))
        method.bind("self", *call.args, **{keyword.arg: keyword.value for keyword in call.keywords})


@pytest.mark.parametrize("command", ["apply", "export", "grow"])
def test_help_is_short_has_an_example_and_imports_nothing_slow(command):
    arguments = [sys.executable, "-X", "importtime", "-m", "frameind", command, "--help"]
    result = subprocess.run(arguments, capture_output=True, text=True, check=True)
    assert f"  frameind {command} " in result.stdout and len(result.stdout.splitlines()) < 25
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "frameind.cli" in imported and not imported & {"numpy", "torch", "hydra", "spacy"}
