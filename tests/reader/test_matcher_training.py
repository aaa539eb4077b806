from itertools import islice

import pytest
import torch
from safetensors.torch import save_file

from cds_service.reader import weights
from cds_service.reader.matcher import Matcher, Pieces
from cds_service.reader.meaning import Relation
from training.meaning import fitting
from training.meaning.examples import Examples
from training.meaning.sources import Finding, Sources

FINDINGS = [
    Finding(["renal cyst", "kidney cyst"], kinds=[1], opposite=["kidneys is normal"]),
    Finding(["polycystic kidneys"]),
    Finding(["high potassium", "hyperkalemia"]),
]
SOURCES = Sources(dict.fromkeys(("written", "hpo", "mesh", "icd", "symp"), FINDINGS), ["He has hyperkalemia again."])


def examples(seed):
    made = Examples(SOURCES, {source: [[1, 2], [0, 2], [0, 1]] for source in SOURCES.findings})
    made.random.seed(seed)
    return made


def test_the_examples_are_reproducible_and_cover_every_relation():
    first, second = (list(islice(examples(1), 1000)) for _ in range(2))
    assert first == second
    assert {each.relation for each in first} == set(Relation)
    assert not any(word[0].isdigit() for each in first for word in each.finding + each.passage)


def test_a_narrower_finding_proves_a_broader_one_and_never_the_reverse():
    said = {
        (
            " ".join(each.finding),
            " ".join(word for word, marked in zip(each.passage, each.marks, strict=True) if marked),
        )
        for each in islice(examples(1), 2000)
    }
    assert ("renal cyst", "polycystic kidneys") in said
    assert ("polycystic kidneys", "renal cyst") not in said


def test_the_saved_changes_give_the_trained_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "BATCH", 4)
    folder = weights.locate_matcher(None).encoder
    trained, loaded = Matcher(folder), Matcher(folder)
    trainer = fitting.Trainer(trained, Pieces(folder))
    list(trainer.fit_encoder(examples(0), 2))
    list(trainer.fit_comparer(examples(0), 2))
    last = "encoder.encoder.layer.5.output.dense.weight"
    with pytest.raises(AssertionError):
        torch.testing.assert_close(loaded.state_dict()[last], trained.state_dict()[last], atol=2e-5, rtol=0)
    save_file(trainer.changes(), tmp_path / "matcher")
    loaded.adapt(tmp_path / "matcher")
    torch.testing.assert_close(loaded.encoder.state_dict(), trained.encoder.state_dict(), atol=2e-5, rtol=0)
    torch.testing.assert_close(loaded.comparer.state_dict(), trained.comparer.state_dict(), atol=0.005, rtol=0)
