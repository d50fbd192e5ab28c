import pytest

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
def parsed():
    def parsed(text):
        (sentence,) = from_records([text], allow_empty=True).sentences
        return sentence

    return parsed


@pytest.fixture(params=["ud", "spacy"])
def either(request, given, parsed):
    """The UD parse as it is written, and then spaCy's own parse of the same words."""
    return given if request.param == "ud" else lambda parse: parsed(record_of(parse)["text"] + ".")


@pytest.fixture
def verb():
    def verb(sentence, words):
        (predicate,) = (p for p in sentence.predicates if sentence.words(p.spans) == words)
        return predicate

    return verb
