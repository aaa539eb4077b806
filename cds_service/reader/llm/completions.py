"""An OpenAI-compatible chat endpoint. No error message repeats what was sent or received."""

import json
import ssl
import time
from collections.abc import Sequence
from typing import Any

import httpx

from cds_service.reader.llm.chat import MOST_TOKENS, Message, Schema, as_sent, json_object
from cds_service.reader.types import ReaderError

MISFIT = "The endpoint's answer does not fit the schema. It must support response_format of type json_schema."

_MOST_BYTES = 4_000_000
_CONNECT_SECONDS = 5
_ADVICE = {
    400: "It must accept a JSON schema as response_format, and have a context of 4,096 tokens.",
    401: "Check CDS_ENDPOINT_KEY.",
    403: "Check CDS_ENDPOINT_KEY.",
    404: "Check the endpoint's url, which usually ends in /v1, and its model.",
}


class Completions:
    def __init__(self, url: str, model: str, api_key: str | None, seconds: float) -> None:
        self._url, self._model, self._seconds = url, model, seconds
        self._headers = {"Content-Type": "application/json"}
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key.strip()}"

    def client(self) -> httpx.Client:
        """Text goes to the named server and no other: no proxy from the environment, and no redirect."""
        timeout = httpx.Timeout(self._seconds, connect=min(self._seconds, _CONNECT_SECONDS))
        return httpx.Client(
            timeout=timeout, verify=ssl.create_default_context(), trust_env=False, follow_redirects=False
        )

    def request(self, messages: list[dict[str, str]], schema: Schema | None, most_tokens: int) -> dict[str, Any]:
        request = {"model": self._model, "messages": messages, "temperature": 0, "max_tokens": most_tokens}
        if schema is not None:
            held_to = {"name": "answer", "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": held_to}
        return request

    def post(self, client: httpx.Client, request: dict[str, Any]) -> tuple[int, bytes]:
        deadline, body = time.monotonic() + self._seconds, bytearray()
        try:
            url = httpx.URL(self._url)
            url = url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions")
            with client.stream("POST", url, content=json.dumps(request), headers=self._headers) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("it trickles")
                    if len(body) > _MOST_BYTES:
                        raise ReaderError("The endpoint's answer is too large. Check the endpoint's url.")
        except httpx.ReadTimeout:
            raise ReaderError(f"The endpoint did not answer within {self._seconds:g} seconds.") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise ReaderError(
                f"The endpoint could not be reached ({type(error).__name__}). Check its url and key, and that it runs."
            ) from None
        return response.status_code, bytes(body)


def accepted(status: int, body: bytes) -> bytes:
    if status != 200:  # its body may repeat the note
        advice = "Redirects are not followed." if 300 <= status < 400 else _ADVICE.get(status, "See its log.")
        raise ReaderError(f"The endpoint answered with status {status}. {advice}")
    return body


class EndpointChat:
    """`url` is the API's base, as in `https://host/v1`. `seconds` limits one request."""

    def __init__(self, url: str, model: str, api_key: str | None = None, *, seconds: float = 120) -> None:
        self.name = model
        self._api = Completions(url, model, api_key, seconds)

    def complete(
        self, messages: Sequence[Message], schema: Schema | None = None, most_tokens: int = MOST_TOKENS
    ) -> Any:
        """The server holds the reply to the schema. A caller checks what it goes on to use."""
        with self._api.client() as client:
            body = accepted(*self._api.post(client, self._api.request(as_sent(messages), schema, most_tokens)))
        try:
            choice = json.loads(body)["choices"][0]
            if schema is not None and choice.get("finish_reason") == "length":
                raise ReaderError(f"The language model had not finished its answer after {most_tokens} tokens.")
            text = choice["message"]["content"].strip()
            return text if schema is None else json.loads(text)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ReaderError(MISFIT) from None

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        """The API cannot score a given reply, so the option that the model picks gets the whole score."""
        reply = self.complete(messages, json_object(answer={"type": "string", "enum": list(options)}))
        if not isinstance(reply, dict) or reply.get("answer") not in options:
            raise ReaderError(MISFIT)
        return [float(option == reply["answer"]) for option in options]
