from frameind.formats import demo, jsonl
from frameind.formats.source import Reader, Source


def choose(source: Source) -> Reader:
    return jsonl.read if source.path else demo.read
