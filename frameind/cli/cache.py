"""``frameind cache``."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from frameind.cli.options import options_of
from frameind.config import default_cache_dir

# Only these are cleared, since cache_dir may be a folder that holds other things.
PARTS = ("features", "parses", "downloads")


def main(arguments: Sequence[str]) -> None:
    options = options_of([word for word in arguments if word not in ("clear", "size")], ["cache_dir"])
    root = Path(options.get("cache_dir") or default_cache_dir()).expanduser()
    sizes = {part: sum(p.stat().st_size for p in (root / part).rglob("*") if p.is_file()) for part in PARTS}
    for part, size in sizes.items():
        print(f"{part:10} {size / 1e6:10,.1f} MB")
        if "clear" in arguments and (root / part).exists():
            shutil.rmtree(root / part)
    print(
        f"{'Cleared' if 'clear' in arguments else 'In all':10} {sum(sizes.values()) / 1e6:10,.1f} MB in {root}"
    )
