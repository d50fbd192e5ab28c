import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["WANDB_MODE"] = "offline"
os.environ["WANDB_ERROR_REPORTING"] = "false"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("no CUDA device")


@pytest.fixture(scope="session")
def corpora():
    if not os.environ.get("FRAMEIND_CORPORA"):
        pytest.skip("FRAMEIND_CORPORA does not name the folder of benchmark corpora")
    return Path(os.environ["FRAMEIND_CORPORA"])
