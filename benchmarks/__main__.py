"""Runs frameind and its peers on the same input, and prints time, peak memory and quality.

python -m benchmarks --framenet framenet_v17            all but ten_million
python -m benchmarks whispers linkage --scale 0.1       two, on a tenth of the input
python -m benchmarks granny trainer.precision=32        KEY=VALUE goes to frameind's commands
"""

import argparse
import os
import platform
from pathlib import Path
from pkgutil import resolve_name

from benchmarks.harness import Options
from frameind.hardware import Hardware

BENCHMARKS = {
    "granny": "benchmarks.granny:run",
    "encoding": "benchmarks.encoding:run",
    "small_encoder": "benchmarks.small_encoder:run",
    "whispers": "benchmarks.clustering:whispers",
    "linkage": "benchmarks.clustering:linkage",
    "linkage_quality": "benchmarks.clustering:linkage_quality",
    "search": "benchmarks.search:run",
    "sweep": "benchmarks.sweep:run",
    "million": "benchmarks.scale:million",
    "upkeep": "benchmarks.scale:upkeep",
    "ten_million": "benchmarks.scale:ten_million",
    "growth": "benchmarks.scale:growth",
    "apply": "benchmarks.scale:apply",
    "text": "benchmarks.scale:text",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("words", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    corpora = Path(os.environ.get("FRAMEIND_CORPORA", ""))
    parser.add_argument(
        "--framenet", type=Path, default=corpora / "framenet_v17", help="FrameNet 1.7's folder"
    )
    parser.add_argument(
        "--encoder", default="google-bert/bert-base-uncased", help="a BERT's hub id or folder"
    )
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of every input")
    parser.add_argument(
        "--keep", type=Path, help="a folder for the large texts and their cache, to use them again"
    )
    parser.add_argument(
        "--nltk", type=Path, default=Options.nltk, help="nltk_data, with Brown, Reuters and Gutenberg"
    )
    given = parser.parse_intermixed_args()
    names = [word for word in given.words if "=" not in word]
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {min(unknown)!r}. Choose from: {', '.join(BENCHMARKS)}")
    if not given.framenet.is_dir():
        parser.error(f"{given.framenet} is not a folder. Name FrameNet 1.7 with --framenet.")
    overrides = [word for word in given.words if "=" in word]
    options = Options(given.framenet, given.encoder, given.scale, overrides, given.keep, given.nltk)

    os.environ["WANDB_MODE"] = "offline"
    hardware, machine = Hardware(), f"{os.cpu_count()} {platform.machine()} cores"
    print(f"{machine}; models on {hardware.device}, where `auto` precision is {hardware.number_format()}")
    for name in names or [name for name in BENCHMARKS if name != "ten_million"]:
        for comparison in resolve_name(BENCHMARKS[name])(options):
            print(f"\n{comparison}", flush=True)


if __name__ == "__main__":
    main()
