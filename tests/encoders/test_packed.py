"""What packing does to the products. Its states are compared with transformers' in test_parity.py."""

import torch

from frameind.encoders import Request, State, Target


def test_texts_of_many_lengths_need_products_of_few_shapes(extractor_of):
    """Each shape costs a kernel that stays in memory, so a long run would grow."""
    extractor, counts = extractor_of("sentence-transformers/all-MiniLM-L6-v2"), set()

    def note(layer, inputs):
        if isinstance(layer, torch.nn.Linear):
            counts.add(len(inputs[0]))

    with torch.nn.modules.module.register_module_forward_pre_hook(note):
        for length in range(64, 125, 6):
            assert extractor.rows(Request(State(-1), [Target("go " * length, 0, 2)])).any()
    assert counts == {4, 96, 128}
