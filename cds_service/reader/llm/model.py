"""Runs a chat model with transformers. What a prompt shares with the one before it is not computed again."""

import inspect
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache
from transformers.utils import logging

from cds_service.reader.llm.chat import Schema
from cds_service.reader.types import ReaderError

Conversation = list[dict[str, str]]


def _number_type() -> torch.dtype:
    """bfloat16 halves the memory, but is far slower on a processor with no instructions for it."""
    native = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    return torch.bfloat16 if native() else torch.float32


class ChatModel:
    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self._tokenizer: Any = AutoTokenizer.from_pretrained(folder)
        self._tokenizer.get_chat_template()  # raises for a model that has none
        self._network: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=_number_type(), use_safetensors=True)
        self._end: int = self._tokenizer.eos_token_id
        renamed = "cache" in inspect.signature(self._network.forward).parameters  # within transformers 5
        self._cache_argument = "cache" if renamed else "past_key_values"
        self._cache: Any = None
        self._cached: list[int] = []

    def write(self, messages: Conversation, schema: Schema | None, most_tokens: int) -> tuple[str, bool]:
        """The greedy reply, and whether it came to its end."""
        prompt, reply = self._prompt(messages), list[int]()
        matcher = None if schema is None else self._matcher(schema)
        ended = False
        while not ended and len(reply) < most_tokens:
            tokens = (matcher and matcher.compute_ff_tokens()) or [self._likeliest(prompt + reply, matcher)]
            if matcher and not matcher.consume_tokens(tokens):
                raise ReaderError("The language model could not be held to the schema.")
            reply += tokens
            ended = tokens[-1] == self._end or bool(matcher and matcher.is_stopped())
        return self._tokenizer.decode(reply, skip_special_tokens=True).strip(), ended

    def choose(self, messages: Conversation, options: Sequence[str]) -> list[float]:
        """How often the model would write each option if it could write nothing else.

        It runs only where options part ways, so length is no handicap, and unlike beginnings cost one pass in all.
        """
        spelled = [[*self._tokenizer.encode(each, add_special_tokens=False), self._end] for each in options]
        prompt, scores = self._prompt(messages), [1.0] * len(options)
        groups = [(0, list(range(len(options))))]  # options that agree in so many tokens
        while groups:
            depth, group = groups.pop()
            branches: dict[int, list[int]] = defaultdict(list)
            for option in group:
                branches[spelled[option][depth]].append(option)
            if len(branches) > 1:
                shares = self._logits(prompt + spelled[group[0]][:depth])[list(branches)].softmax(0).tolist()
                for share, branch in zip(shares, branches.values(), strict=True):
                    for option in branch:
                        scores[option] *= share
            groups += [(depth + 1, branch) for token, branch in branches.items() if branch[1:] and token != self._end]
        return scores

    def _prompt(self, messages: Conversation) -> list[int]:
        text = self._tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def _likeliest(self, tokens: list[int], matcher: Any) -> int:
        logits = self._logits(tokens)
        if matcher:
            allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8)[: len(logits)]
            logits = logits[: len(allowed)].masked_fill(allowed == 0, -torch.inf)
        return int(logits.argmax())

    @torch.inference_mode()
    def _logits(self, tokens: list[int]) -> torch.Tensor:
        """For the token that follows these."""
        if len(tokens) > (longest := getattr(self._network.config, "max_position_embeddings", len(tokens))):
            raise ReaderError(f"The text is too long for the language model, which takes {longest:,} tokens.")
        cache, kept = self._reusable(tokens[:-1])
        self._cache, self._cached = None, []  # an interrupted pass leaves the cache half filled
        cache = cache if kept else DynamicCache(config=self._network.config)
        new = torch.tensor([tokens[kept:]])
        output = self._network(new, use_cache=True, logits_to_keep=1, **{self._cache_argument: cache})
        self._cache, self._cached = cache, tokens
        logits: torch.Tensor = output.logits[0, -1].float()
        return logits

    def _reusable(self, tokens: list[int]) -> tuple[Any, int]:
        """The cache, cut back to the beginning that it shares with these tokens, and that length."""
        pairs = list(zip(tokens, self._cached, strict=False))
        shared = next((i for i, (new, old) in enumerate(pairs) if new != old), len(pairs))
        if shared and shared < len(self._cached):
            try:
                self._cache.crop(shared - len(self._cached))
            except (ValueError, RuntimeError):  # a sliding window has forgotten the beginning
                return None, 0
        return self._cache, shared

    def _matcher(self, schema: Schema) -> Any:
        try:
            from llguidance import LLMatcher
        except ImportError:
            raise ReaderError("A reply that is held to a schema needs: pip install '.[llguidance]'") from None
        grammar = LLMatcher.grammar_from_json_schema(
            dict(schema), {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        )
        matcher = LLMatcher(self._vocabulary, grammar, log_level=0)
        if matcher.is_error():
            raise ValueError(f"The schema cannot be used: {matcher.get_error()}")
        return matcher

    @cached_property
    def _vocabulary(self) -> Any:
        from llguidance.hf import from_tokenizer

        return from_tokenizer(self._tokenizer)
