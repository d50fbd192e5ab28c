"""The columns that a partitioned data set keeps in its folders' names, as in ``site=North/year=2024``."""

from __future__ import annotations

import re
from pathlib import Path
from urllib.parse import unquote

from frameind.formats import files

_PARTITION = re.compile(r"([^=]+)=([^=]*)")
_NO_VALUE = "__HIVE_DEFAULT_PARTITION__"


def read_partitions(path: Path, root: Path) -> dict[str, str | None]:
    """The columns named by the folders between ``root`` and a file. Values stay text, so 007 is not 7."""
    folders = files.document_name(path, root).split("/")[:-1]
    found = filter(None, map(_PARTITION.fullmatch, folders))
    return {unquote(match[1]): None if match[2] == _NO_VALUE else unquote(match[2]) for match in found}
