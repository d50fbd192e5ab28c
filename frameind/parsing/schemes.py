"""UD's names for the relations of Stanford, ClearNLP and UD 1, and for the Penn Treebank's tags."""

_RELATIONS = {
    "acomp": "xcomp",
    "attr": "xcomp",
    "auxpass": "aux:pass",
    "complm": "mark",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "infmod": "acl",
    "mwe": "fixed",
    "name": "flat",
    "neg": "advmod:neg",
    "nmod:agent": "obl:agent",
    "nn": "compound",
    "npadvmod": "obl:npmod",
    "nsubjpass": "nsubj:pass",
    "num": "nummod",
    "oprd": "xcomp",
    "partmod": "acl",
    "poss": "nmod:poss",
    "possessive": "case",
    "preconj": "cc:preconj",
    "prt": "compound:prt",
    "purpcl": "advcl",
    "rcmod": "acl:relcl",
    "relcl": "acl:relcl",
    "tmod": "obl:tmod",
    "vmod": "acl",
}
# Penn Treebank tags, by their first two letters.
_TAGS = {"VB": "VERB", "MD": "AUX", "NN": "NOUN", "JJ": "ADJ", "RB": "ADV", "CD": "NUM", "DT": "DET"}
_WHOLE_TAGS = {
    **dict.fromkeys(("NNP", "NNPS"), "PROPN"),
    **dict.fromkeys(("PRP", "WP", "WDT"), "PRON"),
    **dict.fromkeys((".", ",", ":", "``", "''", "-LRB-", "-RRB-"), "PUNCT"),
    "IN": "ADP",
    "TO": "PART",
    "WRB": "ADV",
}
_TAG_FEATURES = {
    "VBN": "Tense=Past|VerbForm=Part",
    "VBG": "Tense=Pres|VerbForm=Part",
    "VB": "VerbForm=Inf",
    **dict.fromkeys(("VBD", "VBP", "VBZ"), "VerbForm=Fin"),
    "PRP": "PronType=Prs",
}


def name_relation(relation: str) -> str:
    """With its subtype. The relations around a preposition keep their names, which ``Tree`` replaces."""
    return _RELATIONS.get(name := relation.lower(), name)


def name_pos(tag: str) -> str:
    return _WHOLE_TAGS.get(tag) or _TAGS.get(tag[:2], tag)


def infer_features(tag: str) -> str:
    return _TAG_FEATURES.get(tag, "")
