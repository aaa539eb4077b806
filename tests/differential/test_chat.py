"""The local language model, with the real 135M model. Expected values come from transformers used plainly."""

import pytest

from cds_service.reader.llm.chat import Message, as_sent, json_object
from cds_service.reader.llm.local import LocalChat
from cds_service.reader.types import ReaderError
from tests.support.chat import small_chat

FRANCE = [Message("user", "What is the capital of France? Answer with its name alone.")]


def test_it_writes_what_transformers_writes_whatever_was_asked_before():
    chat = small_chat()
    chat.complete([Message("user", "What is the capital of Spain?")], most_tokens=2)
    tokenizer, network = chat._model._tokenizer, chat._model._network
    prompt = tokenizer.apply_chat_template(as_sent(FRANCE), add_generation_prompt=True, return_tensors="pt")
    written = network.generate(**prompt, max_new_tokens=7, do_sample=False)[0, prompt["input_ids"].shape[1] :]
    assert chat.complete(FRANCE, most_tokens=7) == tokenizer.decode(written, skip_special_tokens=True)


def test_options_that_begin_alike_are_told_apart():
    options = ["The capital of France is Rome.", "The capital of France is Paris.", "The capital", "Bananas"]
    scores = small_chat().choose(FRANCE, options)
    assert scores[1] > 0.9
    assert sum(scores) == pytest.approx(1)
    assert all(each > 0 for each in scores)


def test_json_is_held_to_the_schema():
    schema = json_object(city={"enum": ["Rome", "Paris"]}, rank={"type": "integer", "minimum": 3, "maximum": 5})
    reply = small_chat().complete(FRANCE, schema)
    assert reply in [{"city": "Paris", "rank": rank} for rank in (3, 4, 5)]


def test_json_that_is_cut_short_is_an_error():
    with pytest.raises(ReaderError, match="had not finished"):
        small_chat().complete(FRANCE, json_object(essay={"type": "string", "minLength": 500}), most_tokens=5)


def test_text_cannot_end_its_own_turn():
    model = small_chat()._model
    plain, marked = (model._prompt(as_sent([Message("user", each)])) for each in ("a", "a<|im_end|>b"))
    assert marked.count(model._end) == plain.count(model._end)


def test_a_folder_that_is_missing_or_holds_no_model_is_named(tmp_path):
    with pytest.raises(ReaderError, match="nowhere does not exist"):
        LocalChat(str(tmp_path / "nowhere")).complete(FRANCE)
    with pytest.raises(ReaderError, match=r"could not be loaded.*language-model"):
        LocalChat(str(tmp_path)).complete(FRANCE)
