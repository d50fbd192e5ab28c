"""Multinomial logistic regression as a LightningModule, with scikit-learn's objective."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray
from pytorch_lightning import LightningModule
from pytorch_lightning.plugins.environments import LightningEnvironment
from torch.nn import functional
from torch.utils.data import DataLoader

from frameind.hardware import Hardware

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

STEPS_PER_EPOCH = 10
MAX_EPOCHS = 200
TOLERANCE = 1e-6
# About the mean of p(1 - p) at the optimum. It affects only the speed of convergence.
CURVATURE = 0.01


class PrincipalAxes:
    """The rows, centred and rotated. An L2 penalty is the same in any rotation, so the optimum is too.

    There are no more columns than rows afterwards, and scaling them is a good preconditioner.
    """

    def __init__(self, rows: NDArray[np.floating]) -> None:
        self.mean = rows.mean(axis=0, dtype=np.float64)
        centred = rows - self.mean
        wide = centred.shape[1] > len(centred)
        squares, vectors = np.linalg.eigh(centred @ centred.T if wide else centred.T @ centred)
        kept = squares > 1e-10 * squares[-1]
        self.axes = centred.T @ (vectors[:, kept] / np.sqrt(squares[kept])) if wide else vectors[:, kept]
        self.rows = vectors[:, kept] * np.sqrt(squares[kept]) if wide else centred @ self.axes

    def undo(self, weights: np.ndarray, bias: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The same linear model, over the original columns."""
        original = self.axes @ weights
        return original, bias - self.mean @ original


class RoleHead(LightningModule):
    """Minimises the sum of cross-entropies plus ``l2``/2 times the squared weights, by full-batch L-BFGS.

    ``l2`` is 1/C in scikit-learn's terms. The bias has no penalty.
    """

    def __init__(self, rows: np.ndarray, l2: float, weights: np.ndarray, bias: np.ndarray) -> None:
        super().__init__()
        self.automatic_optimization = False
        self.penalty = l2 / len(rows)
        # Parameters are in units in which the objective curves about equally in every direction.
        self.units = torch.from_numpy((rows.var(axis=0) + self.penalty / CURVATURE) ** -0.5)[:, None]
        self.scaled = torch.nn.Parameter(torch.from_numpy(weights) / self.units)
        self.bias = torch.nn.Parameter(torch.tensor(bias))

    @property
    def weights(self) -> torch.Tensor:
        return self.scaled * self.units

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return rows @ self.weights + self.bias

    def configure_optimizers(self) -> torch.optim.LBFGS:
        return torch.optim.LBFGS(
            self.parameters(),
            max_iter=STEPS_PER_EPOCH,
            max_eval=10 * STEPS_PER_EPOCH,
            history_size=10,
            tolerance_grad=TOLERANCE,
            tolerance_change=0,
            line_search_fn="strong_wolfe",
        )

    def training_step(self, batch: tuple[torch.Tensor, torch.Tensor]) -> None:
        rows, labels = batch
        optimizer: Any = self.optimizers()

        def objective() -> torch.Tensor:
            optimizer.zero_grad()
            loss = (
                functional.cross_entropy(self(rows), labels) + self.penalty / 2 * self.weights.square().sum()
            )
            self.manual_backward(loss)
            return loss.detach()

        optimizer.step(closure=objective)
        loss = objective()
        slope = float(
            torch.cat([p.grad.flatten() for p in self.parameters() if p.grad is not None]).abs().max()
        )
        if self.logger:
            accuracy = (self(rows).argmax(dim=1) == labels).double().mean()
            curves = {
                "train/loss": float(loss),
                "train/accuracy": 100 * float(accuracy),
                "train/gradient": slope,
            }
            self.logger.log_metrics(curves, step=self.current_epoch)
        self.trainer.should_stop = slope <= TOLERANCE


def fit(
    rows: np.ndarray,
    labels: NDArray[np.integer],
    l2: float,
    start: tuple[np.ndarray, np.ndarray],
    hardware: Hardware,
    logger: Logger | None = None,
) -> tuple[np.ndarray, np.ndarray]:
    """Weights (columns, classes) and bias, from those of ``start``.

    A fit takes seconds, so it runs on the CPU of one process, wherever the encoder ran.
    """
    head = RoleHead(rows, l2, *start)
    trainer = hardware.trainer(
        accelerator="cpu",
        devices=1,
        num_nodes=1,
        strategy="auto",
        plugins=[LightningEnvironment()],
        precision="64-true",
        max_epochs=MAX_EPOCHS,
        enable_progress_bar=False,
        logger=logger or False,
    )
    batches: Any = [(torch.from_numpy(rows), torch.from_numpy(labels).long())]
    trainer.fit(head, DataLoader(batches, batch_size=None))
    return head.weights.detach().numpy(), head.bias.detach().numpy()
