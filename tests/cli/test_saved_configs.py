"""Configs that the first and the second release saved in .hydra/. They are never written again."""

import json
from pathlib import Path

import pytest
from omegaconf import OmegaConf

from frameind.cli import main
from frameind.config.building import build, list_values, upgrade_targets

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("*.yaml")))
def test_every_part_of_a_saved_config_is_built(name):
    upgrade_targets(config := OmegaConf.load(FIXTURES / name))
    parts = [key.partition(".")[0] for key in list_values(config) if key.partition(".")[2] == "_target_"]
    assert {"data", "logger"} <= set(parts)
    for part in parts:
        assert type(build(config, part)).__name__ == config[part]._target_.rpartition(".")[2]


def test_only_the_paths_of_moved_code_are_upgraded():
    values = {"data": {"path": "frameind.roles.csv"}, "frames": {"_target_": "frameind.frameset.Own"}}
    upgrade_targets(config := OmegaConf.create(values))
    assert config == values


@pytest.mark.parametrize(
    ("name", "known", "score", "tolerance"),
    [("first-baselines", "known=none:", 46.094, 0.001), ("second-default", "known=framenet:", 74.3, 2)],
)
def test_a_saved_config_runs_again_as_it_did(tmp_path, cache_dir, capsys, name, known, score, tolerance):
    places = f"hydra.run.dir={tmp_path}", f"cache_dir={cache_dir}"
    main(["induce", "--config-dir", str(FIXTURES), "--config-name", name, *places])
    assert capsys.readouterr().out.startswith(known) and (tmp_path / "logs/summary.csv").is_file()
    found = json.loads((tmp_path / "metrics.json").read_bytes())["frames"]["bcubed_f1"]
    assert found == pytest.approx(score, abs=tolerance)
