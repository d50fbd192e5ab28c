"""Upgrading the config that a run of an earlier release saved, whose code may have moved."""

from omegaconf import DictConfig, OmegaConf

from frameind.config.building import list_values

_MOVES = {
    "frameind.cli.tracker": "frameind.tracking.tracker",
    "frameind.cli.wandb_tracker": "frameind.tracking.wandb_tracker",
    "frameind.formats.source.read_auto": "frameind.formats.auto.read",
    "frameind.frames": "frameind.induction.frames",
    "frameind.roles.classifier.Granny": "frameind.training.granny.Granny",
    "frameind.roles": "frameind.induction.roles",
}
"""The start of a dotted path, and where that is today. The first that fits is taken."""


def upgrade_targets(config: DictConfig) -> None:
    """Rewrite, in place, the path of each class and reader that has moved."""
    for key, value in list_values(config).items():
        old = next((old for old in _MOVES if f"{value}.".startswith(f"{old}.")), None)
        if old and key.endswith(("._target_", ".reader.path")):
            OmegaConf.update(config, key, _MOVES[old] + value.removeprefix(old))
