"""``frameind cache``."""

import math
from collections.abc import Sequence
from pathlib import Path

from frameind.cli.options import options_of
from frameind.config.composing import default_cache_dir
from frameind.errors import InputError
from frameind.storage.cache_limit import clear, evict, format_size, list_entries, read_limit, set_limit
from frameind.storage.cache_use import PARTS, make_private


def main(arguments: Sequence[str]) -> None:
    words = [word for word in arguments if word not in ("clear", "size")]
    options = options_of(words, ["cache_dir", "cache_limit"])
    if options.get("cache_dir") == "":  # An unset shell variable must not clear the usual cache.
        raise InputError("cache_dir= is empty. Name a folder, or leave the key out.")
    root = Path(options.get("cache_dir") or default_cache_dir()).expanduser()
    if any((root / part).is_dir() for part in PARTS):
        make_private(root)
    if "cache_limit" in options:
        set_limit(root, options["cache_limit"])
        evict(root, read_limit(root))
    sizes = {part: sum(entry.size for entry in list_entries(root, part)) for part in PARTS}
    for part, size in sizes.items():
        print(f"{part:10} {size / 1e6:10,.1f} MB")
    clearing, total, limit = "clear" in arguments, sum(sizes.values()), read_limit(root)
    if clearing and total and (kept := clear(root)):
        print(f"{'Kept':10} {kept / 1e6:10,.1f} MB, which running jobs or other users hold")
        total = max(total - kept, 0)
    bound = "no limit" if limit == math.inf else f"a limit of {format_size(limit)}"
    print(f"{'Cleared' if clearing else 'In all':10} {total / 1e6:10,.1f} MB in {root}, which has {bound}")
