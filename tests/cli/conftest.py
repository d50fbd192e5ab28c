import pytest


@pytest.fixture
def induce(run, tiny_model):
    """Runs a small job on the demo. The last word on a key wins."""

    def induce(*overrides):
        usual = [f"encoder.name={tiny_model}", "frames=cluster", "roles=none", "slots=none", "lexicon=none"]
        return run("induce", *{word.partition("=")[0]: word for word in [*usual, *overrides]}.values())

    return induce
