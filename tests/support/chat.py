"""A real, small language model, loaded once for all tests."""

from functools import cache

from cds_service.reader.llm.local import LocalChat

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac"


@cache
def small_chat() -> LocalChat:
    return LocalChat(SMALL)
