import pytest

from frameind.formats import Source
from frameind.parsing import from_records

VERBS = {
    "V": "VerbForm=Fin|Tense=Past",
    "INF": "VerbForm=Inf",
    "ED": "Tense=Past|VerbForm=Part",
    "ING": "VerbForm=Ger",
}
TAGS = {"N": "NOUN", "D": "DET", "P": "ADP", "WH": "PRON"}


def record_of(parse):
    """A parse is written as word/tag/head/relation, or word:lemma/…, with heads counting from 1."""
    words = [word.split("/") for word in parse.split()]
    forms, tokens, start = [], [], 0
    for form, tag, head, relation in words:
        form, _, lemma = form.partition(":")
        features = VERBS.get(tag) or {"WH": "PronType=Rel", "PRON": "PronType=Prs"}.get(tag)
        pos = "VERB" if tag in VERBS else TAGS.get(tag, tag)
        token = {"span": [start, start + len(form)], "pos": pos, "head": int(head) - 1, "relation": relation}
        forms.append(form)
        tokens.append(token | {"lemma": lemma} | ({"feats": features} if features else {}))
        start += len(form) + 1
    return {"text": " ".join(forms), "tokens": tokens}


@pytest.fixture
def given():
    return lambda parse: from_records([record_of(parse)], allow_empty=True).sentences[0]


@pytest.fixture
def parsed(spacy_english):
    """One sentence, by the rules over spaCy's parse."""

    def parsed(text):
        (sentence,) = from_records(
            [text], Source(parser=spacy_english, nouns=False), allow_empty=True
        ).sentences
        return sentence

    return parsed


@pytest.fixture(params=["ud", "spacy"])
def either(request, given):
    """The UD parse as it is written, and then spaCy's own parse of the same words."""
    if request.param == "ud":
        return given
    return lambda parse: request.getfixturevalue("parsed")(record_of(parse)["text"] + ".")


@pytest.fixture
def check(cache_dir):
    """Read the keys of ``right``, and require that ``describe`` gives their values for a share of them.

    ``describe`` gets a text's sentences. A network is not right on every one, so the others are printed.
    """

    def check(right, describe, share, **keys):
        corpus = from_records(list(right), Source(language="en", **keys), cache_dir, allow_empty=True)
        found = (describe([s for s in corpus.sentences if s.doc == str(n)]) for n in range(len(right)))
        wrong = [
            f"{text!r}\n    found {one}\n    right {right[text]}"
            for text, one in zip(right, found, strict=True)
            if one != right[text]
        ]
        print(report := "\n".join([f"{len(right) - len(wrong)} of {len(right)} are right.", *wrong]))
        assert len(right) - len(wrong) >= share * len(right), report

    return check
