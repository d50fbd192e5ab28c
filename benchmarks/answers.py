"""How well a field of ``frameind table`` finds the height of a fall in accidents.csv.

python -m benchmarks.answers CORPORA WORK     a run that WORK/run already holds is used again
"""

import argparse
import csv
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from text_to_num import alpha2digit

from benchmarks.harness import command, measure
from frameind import Lexicon
from frameind.runs.folder import is_run

FIELDS = {"feet": {"verb": "fall", "value": "length", "unit": "ft"}}
SPLITS = {"dev (even rows)": slice(0, None, 2), "test (odd rows)": slice(1, None, 2), "all": slice(None)}
_FEET = re.compile(r"(?<![\d.#])(\d+(?:\.\d+)?)[ -]*(?:ft|feet|foot|')", re.IGNORECASE)
_FALL = re.compile(r"\b(?:fall(?:s|ing|en)?|fell)\b", re.IGNORECASE)

Report = Mapping[str, str]


def is_right(answer: object, report: Report) -> bool:
    """Within a foot of the coding, which is in whole feet. Values that disagree are wrong."""
    is_number = isinstance(answer, int | float)
    return (
        is_number and bool(report["fall_feet"]) and abs(float(str(answer)) - float(report["fall_feet"])) <= 1
    )


def has_height(text: str, report: Report) -> bool:
    """Whether the text has the report's coded number of feet, by a rule that owes nothing to frameind."""
    return any(is_right(float(feet), report) for feet in _FEET.findall(alpha2digit(text, "en", 0)))


def score(reports: Sequence[Report], answers: Mapping[str, object]) -> list[str]:
    def share(chosen: Sequence[Report]) -> str:
        right = sum(is_right(answers.get(report["id"]), report) for report in chosen)
        return f"{100 * right / max(len(chosen), 1):.0f}% ({right} of {len(chosen)})"

    def split_sentences(report: Report) -> list[str]:
        return re.split(r"(?<=\.) (?=[A-Z])", report["text"])

    anywhere = [report for report in reports if has_height(report["text"], report)]
    with_fall = [r for r in anywhere if any(_FALL.search(s) and has_height(s, r) for s in split_sentences(r))]
    answered = [report for report in reports if report["id"] in answers]
    coded = [report for report in answered if report["fall_feet"]]
    return list(map(share, (with_fall, anywhere, coded, answered)))


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("corpora", type=Path)
    options.add_argument("work", type=Path, help="a folder for the run and its cache")
    chosen = options.parse_args()
    source, run = chosen.corpora / "accidents.csv", chosen.work / "run"
    if not is_run(run):
        keys = f"data.path={source}", f"hydra.run.dir={run}", f"cache_dir={chosen.work / 'cache'}"
        measure("induce", command, "induce", *keys, "logger=none")
    answers = Lexicon.load(run).table(FIELDS).set_index("doc")["feet"].dropna().to_dict()
    with source.open(encoding="utf-8-sig", newline="") as file:
        reports = list(csv.DictReader(file))

    stated = "of heights stated in a sentence with *fall* | of heights stated anywhere"
    print(f"| reports | right, {stated} | of answers for coded reports | of all answers |")
    print("|---|--:|--:|--:|--:|")
    for name, rows in SPLITS.items():
        print(f"| {name} | {' | '.join(score(reports[rows], answers))} |")


if __name__ == "__main__":
    main()
