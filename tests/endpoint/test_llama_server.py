"""The endpoint reader against a real llama.cpp server. The model is tiny, so only what holds for any is asserted."""

import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress

import httpx
import pytest

from cds_service.reader.endpoint import FIXED_CONFIDENCE, EndpointReader
from cds_service.reader.llm.chat import Message
from cds_service.reader.llm.completions import EndpointChat
from cds_service.reader.types import Question, ReaderError, Reading, Status

KEY = "test-key"
JOBS = [
    (Question("fever", ("pyrexia",)), "No fever."),
    (Question("cough"), "  He has had a cough\n  for 3 weeks."),
]

pytestmark = pytest.mark.skipif(not shutil.which("llama-server"), reason="llama-server (llama.cpp) is not on PATH")


@pytest.fixture(scope="module")
def url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    from tests.endpoint.small_model import gguf_file

    model, log = gguf_file(), tmp_path_factory.mktemp("llama") / "server.log"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --api-key {KEY} --threads 1 --parallel 1 --ctx-size 4096".split()
    with (
        log.open("wb") as output,
        subprocess.Popen(["llama-server", "--model", model, *options], stdout=output, stderr=output) as server,
    ):
        try:
            if not _comes_up(server, f"http://127.0.0.1:{port}/health"):
                pytest.fail(f"llama-server did not start:\n{log.read_text(errors='replace')[-2000:]}")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _comes_up(server: subprocess.Popen[bytes], health: str) -> bool:
    for _ in range(600):
        if server.poll() is not None:
            break
        with suppress(httpx.TransportError):
            if httpx.get(health, trust_env=False).is_success:
                return True
        time.sleep(0.1)
    return False


@pytest.fixture(scope="module")
def readings(url: str) -> list[Reading]:
    return EndpointReader(url, "smollm2", KEY).read(JOBS)


def test_the_schema_is_accepted_and_quoted_statements_come_back(readings: list[Reading]) -> None:
    assert len(readings) == len(JOBS)
    assert any(statement.quote for reading in readings for statement in reading)


def test_every_statement_quotes_exactly_or_is_uncertain(readings: list[Reading]) -> None:
    for (_, text), reading in zip(JOBS, readings, strict=True):
        for each in reading:
            assert each.quote == text[each.start : each.end]
            assert each.quote or (each.status, each.hedged) == (Status.UNCERTAIN, False)
            assert (each.when or "") in each.quote


def test_confidence_comes_from_the_log_probabilities(readings: list[Reading]) -> None:
    confidences = {each.confidence for reading in readings for each in reading if each.quote}
    assert confidences - {FIXED_CONFIDENCE}
    assert all(0 <= each <= 1 for each in confidences)


def test_a_wrong_key_is_named_as_the_cause(url: str) -> None:
    with pytest.raises(ReaderError, match=r"401.*CDS_ENDPOINT_KEY"):
        EndpointReader(url, "smollm2", "another-key").read(JOBS)


def test_the_endpoint_writes_and_chooses(url: str) -> None:
    chat, asked = EndpointChat(url, "smollm2", KEY), [Message("user", "What is the capital of France?")]
    assert "Paris" in chat.complete(asked, most_tokens=12)
    assert chat.choose(asked, ["Bananas", "Paris"]) == [0, 1]
