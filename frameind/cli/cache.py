"""``frameind cache``."""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from frameind.cli.composing import default_cache_dir
from frameind.cli.options import options_of
from frameind.errors import InputError

PARTS = ("features", "parses", "downloads")
# cache_dir may be a folder that holds other things, even under these names. Our entries are named by a hash.
_OURS = re.compile(r"[0-9a-f]{24}(\.sqlite.*)?|\.[0-9a-f]{32}\.partial")


def main(arguments: Sequence[str]) -> None:
    options = options_of([word for word in arguments if word not in ("clear", "size")], ["cache_dir"])
    if options.get("cache_dir") == "":  # An unset shell variable must not clear the usual cache.
        raise InputError("cache_dir= is empty. Name a folder, or leave the key out.")
    root = Path(options.get("cache_dir") or default_cache_dir()).expanduser()
    clearing, total = "clear" in arguments, 0
    for part in PARTS:
        entries = [path for path in (root / part).glob("*") if _OURS.fullmatch(path.name)]
        size = sum(map(_size, entries))
        total += size
        print(f"{part:10} {size / 1e6:10,.1f} MB")
        for entry in entries if clearing else ():
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink(missing_ok=True)
    print(f"{'Cleared' if clearing else 'In all':10} {total / 1e6:10,.1f} MB in {root}")


def _size(entry: Path) -> int:
    size = 0
    for path in (entry, *entry.rglob("*")):
        with suppress(FileNotFoundError):  # A running job renames its drafts.
            size += path.stat().st_size if path.is_file() else 0
    return size
