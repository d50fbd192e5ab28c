"""Three of the workbench's counts in SQLite, in DuckDB and on arrays: python benchmarks/databases.py.

It needs `pip install duckdb`, which frameind itself does not use.
"""

import sqlite3
import time
from collections.abc import Callable

import duckdb
import numpy as np

from frameind.corpus.codes import count_distinct

USES, ARGUMENTS = 1_000_000, 2_200_000
_JOINED = "FROM arguments a JOIN uses u ON u.n = a.use"
QUERIES = (
    "SELECT frame, count(*), count(DISTINCT doc) FROM uses GROUP BY 1",
    f"SELECT filler, count(DISTINCT use) c {_JOINED} WHERE frame = 0 AND slot = 0 GROUP BY 1 ORDER BY c DESC",
    f"SELECT filler, count(DISTINCT use) c, count(DISTINCT doc) {_JOINED} GROUP BY 1 ORDER BY c DESC",
)


def measure(work: Callable[..., object], *arguments: object) -> str:
    started = time.process_time()
    work(*arguments)
    return f"{(time.process_time() - started) * 1000:,.0f} ms"


def main() -> None:
    random = np.random.default_rng(0)

    def draw(kinds: int, size: int) -> np.ndarray:
        weights = 1 / (np.arange(kinds) + 3)
        return random.choice(kinds, size, p=weights / weights.sum()).astype(np.int32)

    numbers, frame = np.arange(USES, dtype=np.int32), draw(1200, USES)
    use, doc = np.sort(random.choice(numbers, ARGUMENTS)), numbers // 10
    slot, filler = draw(300, ARGUMENTS), draw(50_000, ARGUMENTS)
    tables = {
        "uses": {"n": numbers, "frame": frame, "doc": doc},
        "arguments": {"use": use, "slot": slot, "filler": filler},
    }
    lite, duck = sqlite3.connect(":memory:"), duckdb.connect(config={"threads": 1})
    lite.executescript(
        "CREATE TABLE uses (n INTEGER PRIMARY KEY, frame, doc); CREATE TABLE arguments (use, slot, filler)"
    )
    for name, columns in tables.items():
        lite.executemany(
            f"INSERT INTO {name} VALUES (?, ?, ?)", np.column_stack(list(columns.values())).tolist()
        )
        duck.register("given", columns).execute(f"CREATE TABLE {name} AS FROM given")
    lite.executescript(
        "CREATE INDEX a ON uses (frame, doc); CREATE INDEX b ON arguments (use, slot, filler); ANALYZE"
    )
    for name, database in (("SQLite", lite), ("DuckDB", duck)):
        print(
            name, [measure(lambda d, q: d.execute(f"{q} LIMIT 50").fetchall(), database, q) for q in QUERIES]
        )

    def count_in_slot() -> object:
        chosen = (frame == 0)[use] & (slot == 0)
        return count_distinct(filler[chosen], use[chosen], 50_000)

    works = (
        lambda: (np.bincount(frame), count_distinct(frame, doc, 1200)),
        count_in_slot,
        lambda: [count_distinct(filler, owners, 50_000) for owners in (use, doc[use])],
    )
    print("arrays", list(map(measure, works)))


if __name__ == "__main__":
    main()
