"""The default method: the senses of each lemma first, and then frames across lemmas. See docs/methods.md."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real

import numpy as np

from frameind.clustering import AtDistance, knn_linkage_tree
from frameind.corpus import Corpus
from frameind.encoders import Encoder, Extractor, Request, Transformer
from frameind.errors import InputError
from frameind.features import HiddenStates, Substitutes
from frameind.features.passages import pattern_words
from frameind.features.sampling import per_lemma
from frameind.induction.frames.baselines import numbered
from frameind.induction.frames.merging import best_distance, blend, sense_vectors, smooth
from frameind.induction.frames.senses import place_the_rest, split_lemmas
from frameind.induction.frames.views import Groups, SubstituteView, VerbView
from frameind.induction.kin import follow_verbs
from frameind.induction.methods import Clusters, Known, Method

log = logging.getLogger(__name__)

# Trained to match paraphrases, these place synonyms closer than a masked language model does.
ENGLISH_COMPANION = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL_COMPANION = "sentence-transformers/LaBSE"
COMPANION_LAYER = 0.85
CUT = 0.17
SUBSTITUTES, WINDOW = 100, 16


@dataclass(frozen=True)
class Sample:
    """How much a view counts, and on how many uses of each lemma it is read. A weight of 0 drops it."""

    weight: float
    sample: int

    def __post_init__(self) -> None:
        if not (
            isinstance(self.weight, Real)
            and self.weight >= 0
            and type(self.sample) is int
            and self.sample > 0
        ):
            raise InputError("A view of frames needs a weight of 0 or more, and a whole sample of 1 or more")


@dataclass(frozen=True)
class SensesThenFrames(Method):
    verb: Sample
    mask: Sample
    pattern: Sample
    pattern_text: str = "T and then _"
    pattern_language: str | None = None
    companion: str | None = "auto"
    """The model that gives the verbs' vectors. None leaves that to the encoder."""
    granularity: float = 1.0
    split: float = 0.45
    blend: float = 0.0
    neighbours: int = 20
    whiten: bool = True

    def __post_init__(self) -> None:
        require_granularity(self.granularity)
        if not (isinstance(self.split, Real) and 0 <= self.split <= 1):
            raise InputError(f"frames.split must be from 0, for no splitting, to 1, not {self.split!r}")
        if not (isinstance(self.blend, Real) and 0 <= self.blend <= 1):
            raise InputError(f"frames.blend must be from 0 to 1, not {self.blend!r}")
        if type(self.neighbours) is not int or self.neighbours < 0:
            raise InputError(f"frames.neighbours must be a whole number from 0, not {self.neighbours!r}")
        if not self.verb.weight:
            raise InputError("frames.verb.weight must be above 0")

    @property
    def takes_labels(self) -> bool:
        return True

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        """None of its passes is shared, but a wrong model or pattern should show before any encoding."""
        self.verb_encoder(corpus)
        if self.pattern.weight:
            pattern_words(self.pattern_text)
        return ()

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        senses, tree = self.tree(corpus, extractor)
        cut = self.usual_cut() if known is None else best_distance(tree, senses, known, self.usual_cut())
        clusters = AtDistance(cut / self.granularity)(tree)[senses]
        if corpus.language != "en":
            return clusters
        words = [(use.predicate.lemma, use.predicate.pos) for use in corpus.uses]
        return np.array(follow_verbs(words, clusters.tolist(), [1] * len(words), range(len(words))))

    def tree(self, corpus: Corpus, extractor: Extractor) -> tuple[Groups, np.ndarray]:
        """Each use's sense, and the tree that merges the senses. Each counts once, however frequent."""
        lemmas = np.unique(np.array(corpus.lemmas, object), return_inverse=True)[1]
        verb = self._verb_view(corpus, extractor, lemmas)
        substitutes = self._substitute_views(corpus, extractor, lemmas)
        senses = split_lemmas(verb, substitutes.get("mask"), self.split) if self.split else lemmas
        senses = place_the_rest(senses, lemmas, corpus, extractor)
        vectors = sense_vectors([verb, *substitutes.values()], senses)
        lemma_of_sense = lemmas[np.unique(senses, return_index=True)[1]]
        vectors = blend(vectors, lemma_of_sense, np.bincount(senses), self.blend)
        return senses, knn_linkage_tree(smooth(vectors, lemma_of_sense, self.neighbours))

    def usual_cut(self) -> float:
        return CUT

    def verb_encoder(self, corpus: Corpus) -> tuple[Encoder | None, int | float]:
        """The model and the layer of the verbs' vectors. None is the run's own encoder."""
        if not self.companion:
            return None, 0.5
        return companion_for(self.companion, corpus.language, self.pattern_language), COMPANION_LAYER

    def _verb_view(self, corpus: Corpus, extractor: Extractor, lemmas: Groups) -> VerbView:
        encoder, layer = self.verb_encoder(corpus)
        uses = per_lemma(corpus, self.verb.sample)
        states = HiddenStates((layer,), word="all", subword="mean")
        rows = states(corpus.select(uses), extractor.using(encoder).precise if encoder else extractor)
        return VerbView(uses, rows, lemmas, self.verb.weight, self.whiten)

    def _substitute_views(
        self, corpus: Corpus, extractor: Extractor, lemmas: Groups
    ) -> dict[str, SubstituteView]:
        wanted = {
            name: (Substitutes(text, SUBSTITUTES, window=WINDOW), per_lemma(corpus, view.sample), view.weight)
            for name, text, view in (("mask", "_", self.mask), ("pattern", self.pattern_text, self.pattern))
            if view.weight
        }
        if wanted and not extractor.vocabulary:
            log.warning(
                "The encoder has no masked language model, so frames rest on the verbs' vectors alone"
            )
            return {}
        extractor.prepare(
            r for words, uses, _ in wanted.values() for r in words.requests(corpus.select(uses))
        )
        views: dict[str, SubstituteView] = {}
        for name, (words, uses, weight) in wanted.items():
            sample = corpus.select(uses)
            documents = np.array(numbered(use.sentence.doc or use.position for use in sample.uses))
            views[name] = SubstituteView(uses, words.counts(sample, extractor)[0], lemmas, weight, documents)
        return views


def require_granularity(granularity: float) -> None:
    if not (isinstance(granularity, Real) and 0 < granularity < np.inf):
        raise InputError(f"frames.granularity must be a number above 0, not {granularity!r}")


def companion_for(name: str, *languages: str | None, key: str = "frames.companion") -> Transformer:
    """``key`` is the option that names it."""
    if name == "auto":
        name = ENGLISH_COMPANION if set(languages) <= {"en", None} else MULTILINGUAL_COMPANION
    companion = Transformer(str(name))
    try:
        companion.depth()
    except InputError as error:
        raise InputError(
            f"The model for the verbs' vectors, {name}, is neither a model's folder nor downloaded, and the "
            f"hub did not give it. Check the network, or name another with {key}."
        ) from error
    return companion
