"""Where the classes and readers that saved configs name are today."""

_MOVES = {
    "frameind.cli.tracker": "frameind.tracking.tracker",
    "frameind.cli.wandb_tracker": "frameind.tracking.wandb_tracker",
    "frameind.formats.source.read_auto": "frameind.formats.auto.read",
    "frameind.frames": "frameind.induction.frames",
    "frameind.roles.classifier.Granny": "frameind.training.granny.Granny",
    "frameind.roles": "frameind.induction.roles",
}
"""The start of a dotted path, and where that is today. The first that fits is taken."""


def upgrade_target(path: str) -> str:
    for old, new in _MOVES.items():
        if f"{path}.".startswith(f"{old}."):
            return new + path.removeprefix(old)
    return path
