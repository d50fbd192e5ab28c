from dataclasses import replace

import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from frameind import parsing
from frameind.corpus import Argument, Corpus, Predicate, Realisation, Sentence, Token

CASES = {
    "active": (
        "The/D/2/det crew/N/3/nsubj moved/V/0/root the/D/5/det pump/N/3/obj to/P/8/case the/D/8/det "
        "yard/N/3/obl",
        {"moved": {"The crew": "nsubj", "the pump": "obj", "to the yard": "obl to"}},
    ),
    "passive": (
        "The/D/2/det valve/N/4/nsubj:pass was/AUX/4/aux:pass replaced/ED/0/root by/P/7/case the/D/7/det "
        "crew/N/4/obl",
        {"replaced": {"The valve": "obj", "by the crew": "nsubj"}},
    ),
    "passive of a ditransitive": (
        "She/PRON/3/nsubj:pass was/AUX/3/aux:pass given/ED/0/root a/D/5/det medal/N/3/obj",
        {"given": {"She": "iobj", "a medal": "obj"}},
    ),
    "ditransitive": (
        "They/PRON/2/nsubj gave/V/0/root her/PRON/2/iobj a/D/5/det medal/N/2/obj",
        {"gave": {"They": "nsubj", "her": "iobj", "a medal": "obj"}},
    ),
    "particle": (
        "They/PRON/2/nsubj shut/V/0/root the/D/4/det plant/N/2/obj down/P/2/compound:prt",
        {"shut down": {"They": "nsubj", "the plant": "obj"}},
    ),
    "auxiliaries": (
        "Prices/N/5/nsubj may/AUX/5/aux have/AUX/5/aux been/AUX/5/aux rising/ING/0/root",
        {"rising": {"Prices": "nsubj"}},
    ),
    "copula": ("The/D/2/det pump/N/4/nsubj is/AUX/4/cop old/ADJ/0/root", {}),
    "existential": (
        "There/PRON/2/expl was:be/V/0/root a/D/4/det hole/N/2/nsubj",
        {"was": {"a hole": "nsubj"}},
    ),
    "coordination": (
        "She/PRON/2/nsubj opened/V/0/root the/D/4/det door/N/2/obj and/CCONJ/6/cc left/V/2/conj",
        {"opened": {"She": "nsubj", "the door": "obj"}, "left": {"She": "nsubj"}},
    ),
    "shared object": (
        "We/PRON/2/nsubj cleaned/V/0/root and/CCONJ/4/cc painted/V/2/conj the/D/6/det tank/N/2/obj",
        {name: {"We": "nsubj", "the tank": "obj"} for name in ("cleaned", "painted")},
    ),
    "coordinated passives": (
        "The/D/2/det tank/N/4/nsubj:pass was/AUX/4/aux:pass cleaned/ED/0/root and/CCONJ/6/cc "
        "painted/ED/4/conj",
        {name: {"The tank": "obj"} for name in ("cleaned", "painted")},
    ),
    "coordinated clauses": (
        "She/PRON/2/nsubj smiled/V/0/root and/CCONJ/5/cc he/PRON/5/nsubj laughed/V/2/conj",
        {"smiled": {"She": "nsubj"}, "laughed": {"he": "nsubj"}},
    ),
    "subject relative": (
        "I/PRON/2/nsubj met/V/0/root the/D/4/det man/N/2/obj who/WH/6/nsubj sold/V/4/acl:relcl the/D/8/det "
        "farm/N/6/obj",
        {
            "met": {"I": "nsubj", "the man who sold the farm": "obj"},
            "sold": {"the man": "nsubj", "the farm": "obj"},
        },
    ),
    "object relative": (
        "The/D/2/det car/N/6/nsubj that/WH/5/obj she/PRON/5/nsubj bought/V/2/acl:relcl exploded/V/0/root",
        {"bought": {"The car": "obj", "she": "nsubj"}, "exploded": {"The car that she bought": "nsubj"}},
    ),
    "relative without a pronoun": (
        "I/PRON/2/nsubj liked/V/0/root the/D/4/det book/N/2/obj she/PRON/6/nsubj wrote/V/4/acl:relcl",
        {"liked": {"I": "nsubj", "the book she wrote": "obj"}, "wrote": {"the book": "obj", "she": "nsubj"}},
    ),
    "reduced passive": (
        "We/PRON/2/nsubj read/V/0/root a/D/4/det letter/N/2/obj written/ED/4/acl by/P/7/case "
        "Anna/PROPN/5/obl",
        {
            "read": {"We": "nsubj", "a letter written by Anna": "obj"},
            "written": {"a letter": "obj", "by Anna": "nsubj"},
        },
    ),
    "subject control": (
        "She/PRON/2/nsubj tried/V/0/root to/PART/4/mark leave/INF/2/xcomp",
        {"tried": {"She": "nsubj", "to leave": "xcomp to"}, "leave": {"She": "nsubj"}},
    ),
    "object control": (
        "She/PRON/2/nsubj persuaded/V/0/root him/PRON/2/obj to/PART/5/mark leave/INF/2/xcomp",
        {"persuaded": {"She": "nsubj", "him": "obj", "to leave": "xcomp to"}, "leave": {"him": "nsubj"}},
    ),
    "subject control past an object": (
        "She/PRON/2/nsubj promised/V/0/root him/PRON/2/obj to/PART/5/mark leave/INF/2/xcomp",
        {"promised": {"She": "nsubj", "him": "obj", "to leave": "xcomp to"}, "leave": {"She": "nsubj"}},
    ),
    "passive control": (
        "He/PRON/3/nsubj:pass was/AUX/3/aux:pass asked/ED/0/root to/PART/5/mark leave/INF/3/xcomp",
        {"asked": {"He": "obj", "to leave": "xcomp to"}, "leave": {"He": "nsubj"}},
    ),
    "raising to object": (
        "We/PRON/2/nsubj expected/V/0/root him/PRON/2/obj to/PART/5/mark win/INF/2/xcomp",
        {"expected": {"We": "nsubj", "him": "obj", "to win": "xcomp to"}, "win": {"him": "nsubj"}},
    ),
    "bare infinitive": (
        "They/PRON/2/nsubj let/V/0/root him/PRON/2/obj go/INF/2/xcomp",
        {"let": {"They": "nsubj", "him": "obj", "go": "xcomp"}, "go": {"him": "nsubj"}},
    ),
    "finite complement": (
        "We/PRON/2/nsubj heard/V/0/root he/PRON/4/nsubj won/V/2/ccomp",
        {"heard": {"We": "nsubj", "he won": "ccomp"}, "won": {"he": "nsubj"}},
    ),
    "control through a preposition": (
        "Rain/N/2/nsubj prevented/V/0/root us/PRON/2/obj from/SCONJ/5/mark leaving/ING/2/advcl",
        {
            "prevented": {"Rain": "nsubj", "us": "obj", "from leaving": "advcl from"},
            "leaving": {"us": "nsubj"},
        },
    ),
}


def links(sentence):
    return {
        sentence.words(p.spans): {
            sentence.words(a.spans): " ".join(a.realisation[:2]).strip() for a in p.arguments
        }
        for p in sentence.predicates
        if p.pos == "VERB"
    }


@pytest.mark.parametrize(("parse", "expected"), CASES.values(), ids=CASES)
def test_verbs_and_their_arguments(either, parse, expected):
    assert links(either(parse)) == expected


@pytest.mark.parametrize(
    "parse",
    [
        "It/PRP/3/nsubjpass was/VBD/3/auxpass sold/VBN/0/root by/IN/5/case us/PRP/3/nmod to/TO/7/case "
        "them/PRP/3/nmod",
        "It/PRP/3/nsubjpass was/VBD/3/auxpass sold/VBN/0/root by/IN/3/prep us/PRP/4/pobj to/TO/3/prep "
        "them/PRP/6/pobj",
    ],
    ids=["UD 1", "Stanford"],
)
def test_older_relation_names(given, parse):
    assert links(given(parse)) == {"sold": {"It": "obj", "by us": "nsubj", "to them": "obl to"}}


@pytest.mark.parametrize(
    ("parse", "lemmas", "expected"),
    [
        (
            "Preise/N/2/sb stiegen:steigen/V/0/ROOT im/P/2/mo März/N/3/nk an/P/2/svp",
            ["ansteigen"],
            {"stiegen an": {"Preise": "nsubj", "im März": "obl im"}},
        ),
        (
            "Es/PRON/2/sb ist:sein/AUX/0/ROOT von/P/6/sbp dem/D/3/nk Mann/N/3/nk ersetzt:ersetzen/ED/7/oc "
            "worden:werden/AUX/2/oc",
            ["ersetzen"],
            {"ersetzt": {"Es": "obj", "von dem Mann": "nsubj"}},
        ),
        (
            "Sie/PRON/2/sb hat:haben/AUX/0/ROOT ihm/PRON/5/da Öl/N/5/oa verkauft:verkaufen/ED/2/oc",
            ["verkaufen"],
            {"verkauft": {"Sie": "nsubj", "ihm": "iobj", "Öl": "obj"}},
        ),
        (
            "Er/PRON/2/sb kam:kommen/V/0/ROOT und/CCONJ/2/cd ging:gehen/V/3/cj",
            ["kommen", "gehen"],
            {"kam": {"Er": "nsubj"}, "ging": {"Er": "nsubj"}},
        ),
    ],
)
def test_the_scheme_of_the_german_pipelines(given, parse, lemmas, expected):
    sentence = given(parse)
    assert ([p.lemma for p in sentence.predicates], links(sentence)) == (lemmas, expected)


def test_lemmas_have_their_particles(either):
    assert [p.lemma for p in either(CASES["particle"][0]).predicates] == ["shut down"]


def test_a_realisation_has_voice_and_order_and_a_phrase_its_noun(either):
    sentence = either(CASES["passive"][0])
    (predicate,) = sentence.predicates
    headless = replace(predicate, arguments=tuple(Argument(a.spans) for a in predicate.arguments))
    (sentence,) = parsing.analyse_sentences([replace(sentence, predicates=(headless,))], "en")
    patient, agent = sentence.predicates[0].arguments
    assert patient.realisation == Realisation("obj", passive=True, before=True)
    assert agent.realisation == Realisation("nsubj", passive=True, before=False)
    assert sentence.words([sentence.tokens[agent.content_head].span]) == agent.filler == "crew"


def test_a_clause_beside_another_is_no_argument_but_a_quotation_is(parsed):
    assert links(parsed("The pump failed, so we replaced the seal."))["replaced"].keys() == {"we", "the seal"}
    assert links(parsed('"The pump failed," she told us.'))["told"]["The pump failed"] == "ccomp"


@pytest.mark.parametrize(
    ("verb", "quote", "language", "kept"),
    [
        ("left:leave", "", "en", False),
        ("said:say", "", "en", True),
        ("sighed:sigh", '"', "en", True),
        ("left:leave", "", "pt", True),
    ],
    ids=["beside", "reported", "quoted", "another language's pipeline"],
)
def test_a_clause_before_a_verb_without_an_object(given, verb, quote, language, kept):
    parse = f"It/PRON/2/nsubj lost/V/6/ccomp oil/N/2/dobj {quote or ','}/PUNCT/6/punct we/PRON/6/nsubj"
    sentence = replace(given(f"{parse} {verb}/V/0/ROOT"), predicates=None)
    assert len(parsing.analyse_sentences([sentence], language)[0].predicates[1].arguments) == 1 + kept


@pytest.mark.parametrize(
    "name",
    ["Anna/PROPN/3/nsubj Berg/PROPN/1/flat", "Anna/PROPN/2/compound Berg/PROPN/3/nsubj"],
    ids=["UD", "spaCy"],
)
@pytest.mark.parametrize("head", [0, 1])
def test_a_name_is_listed_by_its_last_word_whichever_is_stored_as_its_head(given, name, head):
    sentence = given(f"{name} resigned/V/0/root")
    stored = replace(sentence.predicates[0], arguments=(Argument(((0, 9),), head),))
    (sentence,) = parsing.analyse_sentences([replace(sentence, predicates=(stored,))], "en")
    assert [(a.filler, a.realisation.relation) for a in sentence.predicates[0].arguments] == [
        ("Berg", "nsubj")
    ]


def test_a_marked_phrase_that_hangs_on_a_verb_above_keeps_its_preposition(given):
    sentence = given("With/P/2/case ropes/N/4/obl we/PRON/4/nsubj began/V/0/root climbing/ING/4/xcomp")
    marked = replace(sentence.predicates[1], arguments=(Argument(((0, 10),)), Argument(((11, 13),))))
    (sentence,) = parsing.analyse_sentences([replace(sentence, predicates=(marked,))], "en")
    assert links(sentence) == {"climbing": {"With ropes": "obl with", "we": "nsubj"}}


def test_a_particle_with_an_object_is_a_preposition(given):
    parse = "She/PRON/2/nsubj tumbled:tumble/V/0/ROOT down/P/2/prt stairs/N/3/pobj"
    (predicate,) = given(parse).predicates
    assert (predicate.lemma, [a.realisation.marker for a in predicate.arguments]) == ("tumble", ["", "down"])


def test_the_noun_of_where_is_a_place(parsed):
    noun = parsed("They ate at a place where we met.").predicates[1].arguments[0]
    assert (noun.filler, noun.realisation.circumstance) == ("place", "place")


def test_an_address_is_no_verb(given):
    parse = "See:see/V/0/root plan.ppt/V/1/obj me@home/V/1/obj redo:redo/V/1/conj"
    assert [predicate.lemma for predicate in given(parse).predicates] == ["see", "redo"]


@pytest.mark.parametrize(("language", "marker"), [("en", "in"), ("en-GB", "in"), ("lv", "")])
def test_realisations_without_a_parse(language, marker):
    predicate = Predicate(((3, 6),), "run", arguments=(Argument(((0, 2),)), Argument(((7, 14),))))
    (sentence,) = parsing.analyse_sentences([Sentence("It ran in Riga", predicates=(predicate,))], language)
    assert [(a.realisation, a.filler, a.phrase) for a in sentence.predicates[0].arguments] == [
        (Realisation(before=True), "it", (0, 2)),
        (Realisation(marker=marker), "riga", (7, 14)),
    ]


@pytest.mark.parametrize(
    ("case", "phrases"),
    [
        ("active", [["The crew", "the pump", "to the yard"]]),
        ("object relative", [["The car", "she"], ["The car that she bought"]]),
    ],
)
def test_a_head_word_stands_for_its_phrase(given, case, phrases):
    sentence = given(CASES[case][0])

    def only_heads(predicate):
        heads = (Argument((sentence.tokens[a.head].span,), a.head) for a in predicate.arguments)
        return replace(predicate, arguments=tuple(heads))

    bare = replace(sentence, predicates=tuple(map(only_heads, sentence.predicates)))
    for found in (sentence, *parsing.analyse_sentences([bare], "en")):
        assert [[found.words([a.phrase]) for a in p.arguments] for p in found.predicates] == phrases


def test_the_analysis_outlives_the_labels(given):
    parse = "We/PRON/4/nsubj may/AUX/4/aux not/PART/4/advmod sell/INF/0/root it/PRON/4/obj"
    corpus = Corpus([given(f"{parse} in/P/7/case Riga/PROPN/4/obl")])
    for made in (corpus, corpus.unlabelled(), corpus.labelled(corpus.labels()), corpus.select([0])):
        ((_, sentence, predicate),) = made.uses
        assert sentence.analysed and predicate.negated and predicate.hypothetical
        last = predicate.arguments[-1]
        assert (last.realisation.name, last.filler) == ("in … (place)", "Riga")
        assert (last.content_head, last.phrase) == (6, (19, 26))


RELATIONS = "nsubj obj dobj prep pobj pcomp agent conj cc xcomp ccomp acl relcl advcl case mark cop aux prt"
WORD = st.tuples(
    st.sampled_from(
        ["let", "not", "by", "to", "from", "(", "who", "or", "prevent", "hitting", "be", "-", "of"]
    ),
    st.sampled_from(["VERB", "AUX", "VBN", "NOUN", "PROPN", "ADP", "PRON", "PUNCT"]),
    st.integers(0, 8),
    st.sampled_from([*RELATIONS.split(), "oc", "cj", "cd", "ROOT", "attr", "expl", "advmod", "compound"]),
)


@for_all(st.lists(st.lists(WORD, min_size=2, max_size=8), min_size=10, max_size=10))
def test_any_parse_even_with_cycles_gives_spans_inside_the_text(parses):
    for words in parses:
        tokens = tuple(
            Token(8 * i, 8 * i + len(form), form, pos, head if i != head < len(words) else None, relation)
            for i, (form, pos, head, relation) in enumerate(words)
        )
        sentence = Sentence("".join(word[0].ljust(8) for word in words), tokens=tokens)
        sentence = parsing.analyse_sentences([replace(sentence, predicates=None)], "en")[0]
        for predicate in sentence.predicates:
            for argument in predicate.arguments:
                assert argument.realisation.relation
                assert predicate.head not in sentence.covered(argument.spans)
                assert all(0 <= start < end <= len(sentence.text) for start, end in argument.spans)
