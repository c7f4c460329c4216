"""OpenAI's client, made fit for a server of the owner's choosing, and what its errors mean."""

import re
import time
from collections.abc import Iterator
from typing import Any

import httpx2
import openai

from rulespal.models.chat_faults import ModelFault, PromptTooLong
from rulespal.settings import ChatSettings

_MOST_REPLY_BYTES = 20_000_000
_NO_KEY = "none"  # The client insists on one.
_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent", "authorization"}
_TOO_LONG = re.compile(r"context[ _](length|size|window)|(prompt|input|request) (is )?too (long|large)", re.I)
_CAUSES = {
    401: "its server refused the key",
    402: "its account has no credit left",
    403: "its server refused the key",
    404: "its server does not know that address or model",
    429: "its server's rate limit was reached",
}


def client_for(chosen: ChatSettings) -> openai.OpenAI:
    def limit(response: httpx2.Response) -> None:
        response.stream = _Limited(response.stream, response.request.extensions["began"] + chosen.seconds)

    http = httpx2.Client(follow_redirects=False, event_hooks={"request": [_prepare], "response": [limit]})
    key = chosen.key or _NO_KEY
    return openai.OpenAI(
        base_url=chosen.url,
        api_key=key,
        default_headers={"Authorization": f"Bearer {key}"},
        timeout=chosen.seconds,
        max_retries=0,
        http_client=http,
    )


def fault_of(error: openai.APIError | httpx2.HTTPError, key: str = "") -> ModelFault:
    if isinstance(error, openai.APITimeoutError | httpx2.TimeoutException):
        return ModelFault("it took too long")
    if isinstance(error, openai.APIConnectionError | httpx2.HTTPError):
        began = isinstance(error.__cause__ or error, httpx2.RemoteProtocolError | httpx2.ReadError)
        return ModelFault("its reply was cut off" if began else "its server cannot be reached")
    status = error.status_code if isinstance(error, openai.APIStatusError) else 0
    if error.code == "insufficient_quota":
        return ModelFault(_CAUSES[402])
    if status == 413 or _TOO_LONG.search(error.message):  # OpenAI may say so with a 429, which no wait would mend.
        return PromptTooLong()
    if status == 401 and not key:
        return ModelFault("its server needs a key")
    if status in _CAUSES:  # Without its words: some servers repeat part of a key that they refuse.
        return ModelFault(_CAUSES[status])
    why = f"its server answered with status {status}" if status else "its server failed while it was replying"
    words = str(error.body.get("message", error.message) if isinstance(error.body, dict) else error.message)
    return ModelFault(why, (words.replace(key, "…") if key else words)[:300].encode(errors="replace").decode())


def _prepare(request: httpx2.Request) -> None:
    """The client adds headers from OPENAI_* variables, which were not meant for this server."""
    for name in set(request.headers) - _HEADERS:
        del request.headers[name]
    if request.headers["authorization"] == f"Bearer {_NO_KEY}":
        del request.headers["authorization"]
    request.extensions["began"] = time.monotonic()


class _Limited(httpx2.SyncByteStream):
    """The client's time-out is for each read, so it would not stop a server that drips bytes or never ends."""

    def __init__(self, stream: Any, deadline: float) -> None:
        self._stream, self._deadline = stream, deadline

    def __iter__(self) -> Iterator[bytes]:
        size = 0
        for chunk in self._stream:
            size += len(chunk)
            if time.monotonic() > self._deadline or size > _MOST_REPLY_BYTES:
                raise httpx2.ReadTimeout("The reply does not end.")
            yield chunk

    def close(self) -> None:
        self._stream.close()
