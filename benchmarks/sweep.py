"""One more job of a sweep over the default method's granularity, beside the first, whose cache is empty.

A job's time runs from the end of the one before, so it has the report and an offline W&B run in it.
"""

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from hydra.core.override_parser.overrides_parser import OverridesParser

from benchmarks.harness import Comparison, Measurement, Options, command, measure
from frameind.formats import jsonl

SWEPT = "frames.granularity=1,0.5,1.5,2"


def run(options: Options) -> Iterator[Comparison]:
    corpus = options.corpus()
    with tempfile.TemporaryDirectory() as folder:
        jsonl.write(corpus, path := Path(folder, "dev.jsonl"))
        overrides = [f"data.path={path}", f"encoder.name={options.encoder}", f"cache_dir={folder}/cache"]
        parsed = OverridesParser.create().parse_overrides(list(options.overrides))
        swept = [] if any(override.is_sweep_override() for override in parsed) else [SWEPT]
        overrides += [f"hydra.sweep.dir={folder}/sweep", *swept, *options.overrides]
        started = time.time()
        peak = measure("sweep", command, "induce", "-m", *overrides).peak
        results = sorted(Path(folder).glob("sweep/*/metrics.json"), key=lambda path: path.stat().st_mtime)
        seconds = np.diff([started, *(path.stat().st_mtime for path in results)])
        jobs = [json.loads(path.read_bytes()) for path in results]

    def side(name: str, chosen: slice) -> Measurement:
        scores = ", ".join(f"{job['frames']['bcubed_f1']:.2f}" for job in jobs[chosen])
        computed = sum(job["encoding"]["computed"] for job in jobs[chosen])
        quality = f"B-cubed F1 {scores}; {computed} inputs encoded"
        return Measurement(name, seconds[chosen].mean(), None, None, quality=quality)

    work = f"A sweep on {len(corpus.uses):,} verbs of FrameNet's full text, dev, in {peak / 1e9:.1f} GB"
    later = side(f"one more job (mean of {len(jobs) - 1})", slice(1, None))
    yield Comparison(work, "20× as fast", later, side("the first job, cold", slice(1)))
