"""Hidden states, substitutes and syntax, as arrays with a row for each use or filler."""

from frameind.features.base import Features, Matrix
from frameind.features.hidden import HiddenStates
from frameind.features.mixture import Mixture
from frameind.features.substitutes import Substitutes

__all__ = ["Features", "HiddenStates", "Matrix", "Mixture", "Substitutes"]
