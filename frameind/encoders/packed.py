"""BERT and its kin, run on a batch's tokens laid end to end.

The linear layers are nearly all of the work, and are fast only on many rows. Packed, texts of any lengths
share a product without padding, and only attention takes them a length at a time. The layers are
transformers' own.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

import torch
from torch.nn.functional import pad, scaled_dot_product_attention

from frameind.encoders.module import Batch, between

ROW_STEP = 32
"""oneDNN compiles a kernel for each count of rows, and keeps a thousand of them, of half a megabyte each."""
_BERT = attrgetter("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm")
_ATTENTION_PARTS = {
    "bert": _BERT,
    "roberta": _BERT,
    "xlm-roberta": _BERT,
    "mpnet": attrgetter("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm"),
}


def supports(config: Any) -> bool:
    return config.model_type in _ATTENTION_PARTS and not getattr(config, "is_decoder", False)


def states(body: Any, batch: Batch, layers: Sequence[int]) -> list[torch.Tensor]:
    """The states (batch, length, width) of each layer. The top one is zero where the batch is not read."""
    real = torch.ones_like(batch.ids, dtype=torch.bool) if batch.attention is None else batch.attention.bool()
    lengths, counts = real.sum(dim=1).unique_consecutive(return_counts=True)
    shapes = list(zip(counts.tolist(), lengths.tolist(), strict=True))
    embedded = body.embeddings(input_ids=batch.ids)
    bias = body.encoder.compute_position_bias(embedded[:1]) if body.config.model_type == "mpnet" else None

    rows, found = _round_up(embedded[real]), {0: embedded}
    for layer, block in enumerate(body.encoder.layer[: max(layers)], 1):
        *projections, dense, norm = _ATTENTION_PARTS[body.config.model_type](block.attention)
        mixed = _attend([project(rows) for project in projections], shapes, body.config, bias)
        if layer == max(layers):
            read = _read(batch)
            kept = read[real].nonzero()[:, 0]
            rows, mixed, real = _round_up(rows[kept]), _round_up(mixed[kept]), read
        rows = norm(dense(mixed) + rows)
        rows = block.output(block.intermediate(rows), rows)
        if layer in layers:
            found[layer] = rows.new_zeros(embedded.shape).index_put_((real,), rows[: real.sum()])
    return [found[layer] for layer in layers]


def _round_up(rows: torch.Tensor) -> torch.Tensor:
    """For a single sentence, a whole step would be much of the work."""
    step = ROW_STEP if len(rows) > 2 * ROW_STEP else max(ROW_STEP // 8, 1)
    return pad(rows, (0, 0, 0, -len(rows) % step))


def _attend(
    projected: Sequence[torch.Tensor],
    shapes: Sequence[tuple[int, int]],
    config: Any,
    bias: torch.Tensor | None,
) -> torch.Tensor:
    """``projected`` has the queries, keys and values, and ``shapes`` each run's count of texts and length."""
    mixed, sizes = torch.zeros_like(projected[0]), [count * length for count, length in shapes]
    runs = (rows[: sum(sizes)].split(sizes) for rows in (mixed, *projected))
    for (count, length), *parts in zip(shapes, *runs, strict=True):
        shape = count, length, config.num_attention_heads, -1
        out, queries, keys, values = (part.view(shape).transpose(1, 2) for part in parts)
        offsets = None if bias is None else bias[..., :length, :length].to(mixed.dtype).contiguous()
        out.copy_(scaled_dot_product_attention(queries, keys, values, attn_mask=offsets))
    return mixed


def _read(batch: Batch) -> torch.Tensor:
    """Whether each position (batch, length) belongs to a target."""
    read = torch.zeros_like(batch.ids, dtype=torch.bool)
    for reading in batch.readings.values():
        owners, columns = torch.where(between(reading.first, reading.last, read.shape[1]))
        read[reading.rows[owners], columns] = True
    return read
