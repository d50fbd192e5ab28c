"""The adapter for transformers' models."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack, nullcontext, suppress
from typing import Any

import numpy as np
import torch
import transformers
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers.modeling_outputs import BaseModelOutput

from frameind.encoders import int8, packed
from frameind.encoders.module import Batch, EncoderModule, Pieces
from frameind.encoders.products import fastest_products

# Any text shows which dimensions are large. Changing it changes the vectors: raise the cache version too.
_SAMPLE = (
    "After the storm, prices rose by 12% in three towns, and nobody could say why. She asked the council "
    "whether it would rebuild the bridge that had fallen; they didn't answer until March."
)
# Not cuDNN's, which builds a plan for each new shape, and nearly every batch has a new one.
_ATTENTION_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


class _Enough(Exception):
    """Ends a forward pass once the wanted tensor exists."""


class _LastStates(BaseModelOutput):
    """Stands for any body's output, whose other fields a head only passes on."""

    def __getattr__(self, name: str) -> None:
        if name.startswith("_"):
            raise AttributeError(name)


class TransformerModule(EncoderModule):
    def __init__(self, model: Any, tokenizer: Any, has_head: bool) -> None:
        super().__init__()
        self.model, self.tokenizer, self.has_head = model.eval(), tokenizer, has_head
        # RoBERTa and its kin spend two position embeddings on padding.
        reserved = 2 if hasattr(getattr(model.base_model, "embeddings", None), "padding_idx") else 0
        self.max_length = min(512, getattr(model.config, "max_position_embeddings", 512) - reserved)
        self.mask_id, self.pad_id = tokenizer.mask_token_id, tokenizer.pad_token_id or 0
        sample = tokenizer("a", return_special_tokens_mask=True)
        ordinary = np.flatnonzero(np.logical_not(sample["special_tokens_mask"]))
        self.prefix, self.suffix = sample["input_ids"][: ordinary[0]], sample["input_ids"][ordinary[-1] + 1 :]
        self._heads: dict[torch.device, dict[str, torch.Tensor]] = {}
        self._packs, self._is_quantised = packed.supports(model.config), False

    @classmethod
    def from_pretrained(
        cls, name: str, revision: str | None = None, download: bool = True
    ) -> TransformerModule:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        where: dict[str, Any] = {"revision": revision, "local_files_only": not download}
        where["trust_remote_code"] = False  # Left unset, transformers offers to run a model's own code.
        config = transformers.AutoConfig.from_pretrained(name, **where)
        masked = type(config) in transformers.MODEL_FOR_MASKED_LM_MAPPING
        auto = transformers.AutoModelForMaskedLM if masked else transformers.AutoModel
        model, report = auto.from_pretrained(name, dtype=torch.float32, output_loading_info=True, **where)
        # transformers fills absent weights with noise. That is harmless only in a head that is never run.
        missing = [key for key in report["missing_keys"] if "pooler" not in key]
        if body := [key for key in missing if not masked or key.startswith(f"{model.base_model_prefix}.")]:
            raise ValueError(f"its weights lack {body[0]}")
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, split_special_tokens=True, **where)
        # Without its files, transformers makes a tokenizer that reads every word as unknown.
        if tokenizer.vocab_size <= len(tokenizer.all_special_ids):
            raise ValueError("its tokenizer's files are missing")
        return cls(model, tokenizer, has_head=masked and not missing)

    def depth(self) -> int:
        return int(self.model.config.num_hidden_layers)

    def blocks(self) -> Sequence[torch.nn.Module]:
        """The Transformer blocks. Empty for a model that shares one block among its layers."""
        lists = (m for m in self.model.base_model.modules() if isinstance(m, torch.nn.ModuleList))
        return list(next((found for found in lists if len(found) == self.depth()), ()))

    def quantise(self) -> None:
        ids = torch.tensor([self.tokenizer(_SAMPLE)["input_ids"][: self.max_length]])
        int8.quantise(self.blocks(), lambda: self.model.base_model(input_ids=ids))
        self._is_quantised = True

    def tokenize(self, texts: Sequence[str]) -> list[Pieces]:
        if not texts:
            return []
        encoded = self.tokenizer(
            list(texts), add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        return [
            Pieces(np.array(ids, np.int32), np.array(spans, np.int32).reshape(-1, 2))
            for ids, spans in zip(encoded["input_ids"], encoded["offset_mapping"], strict=True)
        ]

    def states(
        self, ids: torch.Tensor, attention: torch.Tensor | None, layers: Sequence[int]
    ) -> list[torch.Tensor]:
        with sdpa_kernel(_ATTENTION_KERNELS), ExitStack() as stack:
            # Under autocast, DeBERTa 1 fills its 16-bit scores with float32's lowest number, and fails.
            if self.model.config.model_type == "deberta":
                stack.enter_context(torch.autocast(ids.device.type, enabled=False))
            return self._run_body(ids, attention, layers)

    def _run_body(
        self, ids: torch.Tensor, attention: torch.Tensor | None, layers: Sequence[int]
    ) -> list[torch.Tensor]:
        blocks = self.blocks()
        if not blocks:
            every = self.model.base_model(input_ids=ids, attention_mask=attention, output_hidden_states=True)
            return [every.hidden_states[layer] for layer in layers]

        # Layer n is the input of block n. Stopping there, unlike cutting blocks off, skips any final norm.
        seen: dict[int, torch.Tensor] = {}

        def keep(block: torch.nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
            layer = blocks.index(block)
            seen[layer] = args[0] if args else next(iter(kwargs.values()))
            if layer == max(layers):
                raise _Enough

        with ExitStack() as hooks, suppress(_Enough):
            for layer in set(layers) - {len(blocks)}:
                hooks.enter_context(blocks[layer].register_forward_pre_hook(keep, with_kwargs=True))
            seen[len(blocks)] = self.model.base_model(input_ids=ids, attention_mask=attention)[0]
        return [seen[layer] for layer in layers]

    def read_states(self, batch: Batch, layers: Sequence[int]) -> list[torch.Tensor]:
        with nullcontext() if self._is_quantised else fastest_products(batch.ids.device):
            if not self._packs:
                return super().read_states(batch, layers)
            with sdpa_kernel(_ATTENTION_KERNELS):
                return packed.states(self.model.base_model, batch, layers)

    def logits(self, states: torch.Tensor, bias: bool) -> torch.Tensor:
        """Architectures build their heads differently, so the model itself runs it, with its body bypassed.

        It runs in float32, since bfloat16 logits tie too often to rank substitutes.
        """
        weights, body = dict(self._head_weights(states.device)), self.model.base_model
        if not bias:
            shape = (self.model.config.vocab_size,)
            weights |= {name: torch.zeros_like(w) for name, w in weights.items() if w.shape == shape}
        ids = torch.zeros((1, len(states)), dtype=torch.long, device=states.device)
        body.forward = lambda *_, **__: _LastStates(states[None].float())
        try:
            with torch.autocast(states.device.type, enabled=False):
                return torch.func.functional_call(
                    self.model, weights, kwargs={"input_ids": ids}, args=()
                ).logits[0]
        finally:
            del body.forward

    def _head_weights(self, device: torch.device) -> dict[str, torch.Tensor]:
        """In float32, and with the word embeddings, which many heads read."""
        if device not in self._heads:
            body = set(self.model.base_model.parameters()) - {self.model.get_input_embeddings().weight}
            named = self.model.named_parameters()
            self._heads = {device: {name: w.detach().float() for name, w in named if w not in body}}
        return self._heads[device]

    def vocabulary(self) -> list[str]:
        if not self.has_head:
            return []
        anchor = self.tokenizer.tokenize("a")
        skip = len(self.tokenizer.convert_tokens_to_string(anchor))

        def word(token: str | None) -> str:
            # Tokenizers mark word starts in different ways, but all of them decode one to a space.
            text = self.tokenizer.convert_tokens_to_string([*anchor, token or ""])[skip:]
            return f"##{text}" if text[:1].isalnum() else text.strip()

        return [
            word(t) for t in self.tokenizer.convert_ids_to_tokens(list(range(self.model.config.vocab_size)))
        ]
