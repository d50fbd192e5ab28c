from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from frameind.corpus import Corpus, Predicate, Sentence
from frameind.features.sampling import per_lemma

USES = st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 999)), max_size=30, unique=True)


def sample(uses, cap):
    sentences = [Sentence(f"{lemma} {n}", predicates=(Predicate(((0, 1),), lemma),)) for lemma, n in uses]
    chosen = per_lemma(Corpus(sentences), cap).tolist()
    assert chosen == sorted(set(chosen))
    return {uses[index] for index in chosen}


@given(USES, st.integers(1, 6), st.data())
def test_a_sample_fills_its_cap_whatever_the_order_and_grows_with_it(uses, cap, data):
    chosen, counts = sample(uses, cap), Counter(lemma for lemma, _ in uses)
    assert Counter(lemma for lemma, _ in chosen) == {lemma: min(n, cap) for lemma, n in counts.items()}
    assert sample(data.draw(st.permutations(uses)), cap) == chosen
    assert chosen <= sample(uses, cap + 1)
    assert chosen & set(uses[:10]) <= sample(uses[:10], cap)
