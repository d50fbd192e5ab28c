"""The parameters of a question, as an address has them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from urllib.parse import parse_qsl, urlencode

from frameind.errors import InputError


class Query(dict[str, list[str]]):
    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str]]) -> Query:
        query = cls()
        for key, value in pairs:
            query.setdefault(key, []).append(value)
        return query

    @classmethod
    def read(cls, text: str) -> Query:
        """A filter that ``write_query`` has made the value of another's key."""
        return cls.of(parse_qsl(text, keep_blank_values=True))

    def all(self, key: str) -> list[str]:
        return self.get(key, [])

    def one(self, key: str, default: str | None = None) -> str:
        """Without a default, it is needed."""
        if values := self.all(key):
            return values[-1]
        if default is None:
            raise InputError(f"This question needs {key}.")
        return default

    def number(self, key: str, default: int, most: int = 1 << 40) -> int:
        """A count. One above ``most`` is lowered to that."""
        return min(_read_count(key, self.one(key, "") or str(default)), most)

    def fraction(self, key: str) -> float | None:
        try:
            return float(text) if (text := self.one(key, "")) else None
        except ValueError:
            raise InputError(f"{key} is a number, not {text!r:.40}.") from None

    def numbers(self, key: str) -> list[int]:
        return [_read_count(key, text) for text in self.all(key)]


def write_query(filters: Mapping[str, Sequence[str]]) -> str:
    return urlencode(filters, doseq=True)


def _read_count(key: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise InputError(f"{key} is a whole number, 0 or more, not {text!r:.40}.")
    return int(text)


def require_choice(key: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise InputError(f"{key} is one of {', '.join(choices)}, not {value!r:.40}.")
    return value
