from itertools import islice

import torch
from safetensors.torch import save_file

from cds_service.reader import weights
from cds_service.reader.context import Assertion
from cds_service.reader.judge import Judge
from training.__main__ import adapter_of, train, trainable_judge
from training.examples import Grammar


def test_the_examples_are_reproducible_and_cover_every_assertion():
    first, second = (list(islice(Grammar(seed=1).examples(), 500)) for _ in range(2))
    assert first == second
    assert {label for _, label in first} == set(Assertion)


def test_a_saved_adapter_judges_as_the_trained_network_did(tmp_path):
    encoder = weights.encoder_folder(weights.DEFAULT)
    trained, loaded = trainable_judge(encoder), Judge(encoder)
    train(trained, steps=3, seed=0)
    save_file(adapter_of(trained), tmp_path / "adapter")
    loaded.adapt(tmp_path / "adapter")
    contexts = [context for context, _ in islice(Grammar(seed=1).examples(), 8)]
    with torch.no_grad():
        torch.testing.assert_close(loaded(contexts), trained(contexts), atol=0.01, rtol=0)
