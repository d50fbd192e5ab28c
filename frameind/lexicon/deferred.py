"""Opening a large lexicon quickly, by reading a sense's examples and valences only when they are needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_USE_ID = re.compile(rb'\{"id": "(u[0-9a-f]+)"')
# Quotation marks within a text are escaped, so these can only be the keys of a sense.
_EXAMPLES, _VALENCES, _REST = b', "examples": ', b', "valences": ', b', "substitutes": {'


class Deferred(Sequence[_Item]):
    """Stands for a tuple, which is made from its JSON when it is first used."""

    def __init__(self, source: bytes, decode: Callable[[bytes], Sequence[_Item]]) -> None:
        self.source, self._decode = source, decode
        self._changes: tuple[Callable[[_Item], _Item], ...] = ()
        self._basis: Deferred[_Item] | None = None
        self._items: tuple[_Item, ...] | None = None

    @property
    def items(self) -> tuple[_Item, ...]:
        if self._items is None:
            items = self._decode(self.source) if self._basis is None else self._basis.items
            for change in self._changes:
                items = list(map(change, items))
            self._items = tuple(items)
        return self._items

    def changed(self, change: Callable[[_Item], _Item]) -> Deferred[_Item]:
        """It starts from the last one that was made, so a thousand changes do not nest."""
        later = Deferred(self.source, self._decode)
        is_basis = self._basis is None or self._items is not None
        later._basis, later._changes = (
            (self, (change,)) if is_basis else (self._basis, (*self._changes, change))
        )
        return later

    def __getitem__(self, index: Any) -> Any:
        return self.items[index]

    def __iter__(self) -> Iterator[_Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __eq__(self, other: object) -> bool:
        return self.items == other


def change_each(items: Sequence[_Item], change: Callable[[_Item], _Item]) -> Sequence[_Item]:
    """What is deferred stays so."""
    return items.changed(change) if isinstance(items, Deferred) else tuple(map(change, items))


def list_ids(examples: Sequence[Any]) -> list[str]:
    if isinstance(examples, Deferred):
        return [found.decode() for found in _USE_ID.findall(examples.source)]
    return [example.id for example in examples]


def cut_senses(content: bytes) -> tuple[bytes, dict[bytes, tuple[bytes, bytes]]]:
    """lexicon.json with empty examples and valences, and by each sense's id the JSON of those that it had.

    It relies on the layout that ``dump_index`` writes. A line that is laid out otherwise stays whole.
    """
    lines, parts = content.split(b"\n"), {}
    for number, line in enumerate(lines):
        if line.startswith(b'{"id": "s') and b'"pinned": false' in line[-60:]:
            head, _, rest = line.partition(_EXAMPLES + b"[")
            examples, _, rest = rest.partition(_VALENCES + b"[")
            valences, is_whole, rest = rest.partition(_REST)
            if is_whole:
                parts[head.split(b'"')[3]] = b"[" + examples, b"[" + valences
                lines[number] = b"".join((head, _EXAMPLES, b"[]", _VALENCES, b"[]", _REST, rest))
    return b"\n".join(lines), parts
