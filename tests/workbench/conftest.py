import random
import re
import shutil
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

from frameind import parsing
from frameind.formats import Source
from frameind.outputs.choice import ALL
from frameind.workbench.server import Workbench
from tests.made_runs import find_gold, make_edition, write_folder

ODD_COLUMN = 'x"; DROP TABLE uses; --'
SENTENCES = [
    ("[The {who}] *fell* [from a {high}].", "fall", "fall_drop_land", ["subject", "Source"]),
    (
        "[A box] *dropped* [from a {high}] [from the {high}].",
        "drop",
        "fall_drop_land",
        ["subject", "Source", "Source"],
    ),
    ("[Prices] *fell*.", "fall", "Change_position", ["Item"]),
    ("[The {who}] *transported* [a {high}] 😀.", "transport", "Bringing", ["Agent", "Theme"]),
    ("[The {who}] *runs* [to the brand new {high}].", "run", "Self_motion", ["Self_mover", "Goal"]),
    ("[=SUM(1)] *breaks* [the {high}].", "break", "Damaging", ["Agent", None]),
]


def make_record(sentence, lemma, frame, slots, **columns):
    text, verb, arguments = "", [], []
    for plain, target, phrase in re.findall(r"([^*\[]+)|\*(.*?)\*|\[(.*?)\]", sentence):
        span = [len(text), len(text := text + plain + target + phrase)]
        if not plain:
            (verb if target else arguments).append(span)
    given = [{"spans": [span], "slot": slot} for span, slot in zip(arguments, slots, strict=True)]
    predicate = {"spans": verb, "lemma": lemma, "frame": frame, "arguments": given}
    return {"text": text, "predicates": [predicate | {"confidence": len(text) * 7 % 10 / 10}], **columns}


@pytest.fixture(scope="session")
def reports(tmp_path_factory):
    """A run on forty reports of three sentences, with random vectors. Only the mill transports things."""
    choose, records = random.Random(0), []
    for number in range(40):
        columns = {"doc": f"R-{number}", "site": ["Mill", "Dock", None][number % 3], "days": number % 7}
        columns |= {"date": f"{number % 28 + 1}/{number % 5 + 1}/2024", "due": f"03/0{number % 9 + 1}/2025"}
        for sentence, *labels in choose.choices(
            [s for s in SENTENCES if s[1] != "transport" or number % 3 == 0], k=3
        ):
            who, high = (
                choose.choice(["roofer", "painter"]),
                choose.choice(["ladder", "stepladder", "scaffold", "truck"]),
            )
            records.append(
                make_record(
                    sentence.format(who=who, high=high), *labels, **columns, **{ODD_COLUMN: number % 2}
                )
            )
    return write_run(records, tmp_path_factory.mktemp("reports"))


def write_run(records, folder, chosen=ALL):
    corpus = parsing.from_records(records, Source(parse=False), folder, allow_empty=True)
    text = replace(find_gold(corpus), similar={"ladder": 1, "scaffold": 1})
    return write_folder(folder, text, make_edition(text), chosen)


@pytest.fixture
def folder(reports, tmp_path):
    """A copy of that run, to be changed."""
    return shutil.copytree(reports, tmp_path / "a run?#%20")


@pytest.fixture(scope="session")
def old_runs():
    return Path(__file__).parents[1] / "lexicon/fixtures"


class Tab(httpx.Client):
    """A page that holds the revision that it last saw."""

    def __init__(self, url):
        address, _, self.token = url.partition("?token=")
        super().__init__(
            base_url=address, headers={"Authorization": f"Bearer {self.token}"}, trust_env=False, timeout=300
        )
        self.revision = self.read("corrections")["revision"]

    def read(self, route, **parameters):
        return self.get(f"api/{route}", params=parameters).raise_for_status().json()

    def change(self, route, *steps, **more):
        answer = self.post(f"api/{route}", json={"revision": self.revision, "steps": steps, **more})
        self.revision = answer.json().get("revision", self.revision)
        return answer


@pytest.fixture
def serve():
    """Start a server, and return a tab of it."""
    with ExitStack() as stack:
        yield lambda run, **options: Tab(stack.enter_context(Workbench(run, **options)).url)


@pytest.fixture(scope="session")
def connect():
    return Tab
