"""Language models as LightningModules, and the cache that spares them a second run.

To write an encoder, see ``frameind.encoders.module``. It is not imported here, since it imports Lightning.
"""

from frameind.encoders.base import Encoder
from frameind.encoders.extractor import Extractor
from frameind.encoders.hub import Transformer
from frameind.encoders.requests import Request, State, Target, TopWords

__all__ = ["Encoder", "Extractor", "Request", "State", "Target", "TopWords", "Transformer"]
