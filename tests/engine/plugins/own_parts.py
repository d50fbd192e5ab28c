"""What a user writes outside the package."""

import os
import re
import signal

import numpy as np
import torch

from frameind.encoders import predict
from frameind.encoders.module import EncoderModule, Pieces


class Initials(EncoderModule):
    """A word's vector is its first letter, one-hot."""

    def __init__(self, width=256):
        super().__init__()
        self.save_hyperparameters()
        self.table = torch.nn.Embedding.from_pretrained(torch.eye(width))

    def tokenize(self, texts):
        pieces = []
        for text in texts:
            words = list(re.finditer(r"\w+", text))
            ids = [ord(word[0].lower()[0]) % self.hparams.width for word in words]
            pieces.append(Pieces(np.array(ids), np.array([word.span() for word in words])))
        return pieces

    def states(self, ids, attention, layers):
        return [self.table(ids) for _ in layers]

    def depth(self):
        return 0


class Doomed(Initials):
    """Commits after each batch, and in its fourth sends its own process the signal that $DOOM names."""

    batches = 0

    def states(self, ids, attention, layers):
        self.batches += 1
        if "DOOM" in os.environ:
            predict.COMMIT_SECONDS = 0
            if self.batches == 4:
                signal.raise_signal(signal.Signals[os.environ["DOOM"]])
        return super().states(ids, attention, layers)


class Largest:
    """Clusters rows by their largest column."""

    def __init__(self, at_most):
        self.at_most = at_most

    def fit_predict(self, X):
        return X.argmax(axis=1) % self.at_most
