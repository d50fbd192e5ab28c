"""The default roles and slots."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform
from sklearn.metrics import adjusted_rand_score

from frameind import parsing
from frameind.corpus import Corpus
from frameind.errors import InputError
from frameind.evaluation.metrics import score
from frameind.formats import records, to_records
from frameind.induction.frames.baselines import Lemma
from frameind.induction.pipeline import Pipeline
from frameind.induction.roles import slots as slots_module
from frameind.induction.roles.baselines import Dep
from frameind.induction.roles.default import AgentsAndThemes
from frameind.induction.roles.positions import complete_realisations, is_transitive
from frameind.induction.roles.slots import WithinFrames, merge
from frameind.induction.roles.word_order import Phrases, find_markers


def words(corpus):
    return [filler.use.sentence.words(filler.argument.spans) for filler in corpus.fillers]


def without_parses(corpus):
    def bare(predicate):
        arguments = tuple(replace(argument, head=None) for argument in predicate.arguments)
        return replace(predicate, head=None, arguments=arguments)

    sentences = [replace(s, tokens=None, predicates=tuple(map(bare, s.predicates))) for s in corpus.sentences]
    return Corpus(parsing.analyse_sentences(sentences, "en"), "en")


def slot_score(corpus, slots):
    frames = [corpus.gold().frames[filler.owner] for filler in corpus.fillers]
    pairs = (list(zip(frames, labels, strict=True)) for labels in (corpus.gold().slots, slots))
    return score(*pairs)["bcubed_f1"]


@pytest.mark.parametrize(
    "text, roles",
    [
        ("The firm bought a mill from us.", {"The firm": "agent", "a mill": "theme", "from us": "from"}),
        ("A mill was bought by the firm.", {"A mill": "theme", "by the firm": "agent"}),
        ("She said that it is cold.", {"She": "agent", "that it is cold": "theme"}),
        ("We met in Paris in May.", {"We": "agent", "in Paris": "place", "in May": "time"}),
    ],
)
def test_a_role_follows_the_position(text, roles):
    corpus = parsing.from_records([text])
    assert dict(zip(words(corpus), AgentsAndThemes()(corpus, None), strict=True)) == roles


def test_the_pipeline_analyses_a_corpus_that_was_built_by_hand(tiny):
    loaded = parsing.from_records(["A mill was bought by the firm."])
    by_hand = Corpus([records.decode(record) for record in to_records(loaded)])
    assert Pipeline(Lemma(), AgentsAndThemes())(by_hand, tiny).roles == ["theme", "agent"]


def test_the_vectors_find_the_verbs_whose_subjects_are_themes(demo, bert):
    def subjects(method, lemma):
        roles = zip(method(demo.unlabelled(), bert), demo.fillers, strict=True)
        by_use = complete_realisations(demo)
        return {
            role
            for role, filler in roles
            if filler.use.predicate.lemma == lemma
            and filler.argument.realisation.relation == "nsubj"
            and not is_transitive(by_use[filler.owner])
        }

    assert subjects(AgentsAndThemes(0, 0), "rise") == {"agent"}
    assert subjects(AgentsAndThemes(), "rise") == subjects(AgentsAndThemes(), "fall") == {"theme"}
    assert subjects(AgentsAndThemes(), "run") == {"agent"}
    ours, dep = (score(demo.gold().roles, m(demo.unlabelled(), bert)) for m in (AgentsAndThemes(), Dep()))
    assert ours["bcubed_f1"] > dep["bcubed_f1"] + 5


def test_slots_beat_relations_and_a_use_seldom_fills_one_twice(demo, bert):
    slots = WithinFrames()(demo.unlabelled(), bert, demo.gold().frames, None)
    assert slot_score(demo, slots) > slot_score(demo, Dep()(demo, bert)) + 3
    filled = Counter(zip((filler.owner for filler in demo.fillers), slots, strict=True))
    assert sum(count > 1 for count in filled.values()) < 0.02 * len(filled)


def test_like_fillers_join_two_prepositions_unless_they_meet(bert):
    def slots(texts, **options):
        corpus = parsing.from_records(texts)
        found = WithinFrames(**options)(corpus, bert, ["one"] * len(corpus.uses), None)
        return dict(zip(words(corpus), found, strict=True))

    others = ["She drove with her sister.", "He drove for money.", "They drove a truck on Monday."]
    apart = slots(["We drove to Paris.", "We drove towards Paris.", *others])
    assert apart["to Paris"] == apart["towards Paris"] != apart["with her sister"]
    meeting = ["We drove from Paris to Rome.", "We drove from Rome to Paris.", *others]
    assert slots(meeting, threshold=0)["from Paris"] != slots(meeting, threshold=0)["to Paris"]
    assert (
        slots(meeting, threshold=0, clash=0)["from Paris"] == slots(meeting, threshold=0, clash=0)["to Paris"]
    )


def test_spans_without_a_parse_get_roles_and_slots_from_word_order(demo, bert):
    bare = without_parses(demo)
    markers = find_markers(Phrases.of(bare.fillers))
    assert {"to", "from"} <= markers and not {"the", "a", "she"} & markers
    slots = WithinFrames()(bare.unlabelled(), bert, demo.gold().frames, None)
    assert slot_score(demo, slots) > slot_score(demo, ["one"] * len(slots)) + 15
    roles = AgentsAndThemes()(bare.unlabelled(), bert)
    alike = score(demo.gold().roles, ["one"] * len(roles))
    assert score(demo.gold().roles, roles)["bcubed_f1"] > alike["bcubed_f1"] + 15


def test_the_corpus_order_changes_nothing(demo, bert):
    def labels(corpus):
        slots = WithinFrames()(corpus.unlabelled(), bert, corpus.gold().frames, None)
        places = ((f.use.sentence.text, f.use.predicate.spans, f.argument.spans) for f in corpus.fillers)
        return sorted(zip(places, slots, AgentsAndThemes()(corpus.unlabelled(), bert), strict=True))

    assert labels(Corpus(demo.sentences[::-1], "en")) == labels(demo)


def test_rare_kinds_past_the_limit_join_the_slots_of_the_common_ones(demo, bert, monkeypatch):
    arguments = demo.unlabelled(), bert, demo.gold().frames, None
    whole = WithinFrames()(*arguments)
    monkeypatch.setattr(slots_module, "MOST_MERGED", 8)
    limited = WithinFrames()(*arguments)
    assert limited != whole and slot_score(demo, limited) > slot_score(demo, whole) - 3


@given(st.integers(2, 25), st.integers(0, 1000), st.floats(0.1, 0.9))
def test_without_clashes_merging_is_scipys_average_linkage(count, seed, threshold):
    distances = np.random.default_rng(seed).random(count * (count - 1) // 2)
    expected = hierarchy.fcluster(hierarchy.linkage(distances, "average"), 1 - threshold, "distance")
    found = merge(1 - squareform(distances), np.zeros((count, count)), np.ones(count), threshold)
    assert adjusted_rand_score(expected, found) == 1


@pytest.mark.parametrize(
    "make, key",
    [
        (lambda: AgentsAndThemes(verb_weight=-1), "roles.verb_weight"),
        (lambda: WithinFrames(threshold="high"), "slots.threshold"),
        (lambda: WithinFrames(clash=float("nan")), "slots.clash"),
    ],
)
def test_a_bad_option_is_named(make, key):
    with pytest.raises(InputError, match=key):
        make()
