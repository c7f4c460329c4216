"""Talks to an OpenAI-compatible server. What players see of a fault holds no key, address or words of the server."""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import httpx2
import openai
from pydantic_core import from_json

from rulespal.models.chat_client import client_for, fault_of
from rulespal.models.chat_faults import MALFORMED, ModelFault, PromptTooLong
from rulespal.settings import LEAST_CONTEXT, ChatSettings

MOST_REPLY_TOKENS = 8192  # A thinking model spends most of them before it answers.
USUAL_CONTEXT = 100_000  # tokens, until the server shows that it takes fewer
_LEAST_REPLY_TOKENS = 512
_BYTES_A_TOKEN = 3  # on the safe side in most languages
_MOST_CHARACTERS_A_TOKEN = 8
_REST_SECONDS = 30
_NOT_FOR_CHAT = re.compile(r"embed|rerank|minilm|\bbge|whisper|\btts|dall-e|moderation", re.I)

Json = dict[str, Any]
Messages = list[dict[str, str]]
OnPart = Callable[[Json], None]
Chunks = AbstractContextManager[Iterable[Any]]

_TUNING: Json = {
    "max_tokens": MOST_REPLY_TOKENS,
    "max_completion_tokens": MOST_REPLY_TOKENS,
    "temperature": 0,
    "stream": True,
    "stream_options": {"include_usage": True},
}


class ModelServer:
    """Safe to share between threads: what it learns of the server may be learnt twice."""

    def __init__(self, chosen: ChatSettings, spend: Callable[[], None] = lambda: None) -> None:
        """`spend` is called once for each `ask`, and may raise a ModelFault."""
        self.settings = chosen
        self.model = chosen.model
        self.context = chosen.context or USUAL_CONTEXT
        self._spend = spend
        self._client = client_for(chosen)
        # Ollama knows only `max_tokens`, and OpenAI's reasoning models only its successor.
        self._tuning = _without(_TUNING, "max_completion_tokens")
        self._resting = (0.0, "")

    def models(self) -> list[str]:
        """Those that the server lists, less those that by their names cannot chat."""
        with self._named_faults():
            listed = self._client.models.list().data or []  # Ollama's is null until a model is pulled.
            return [model.id for model in listed if not _NOT_FOR_CHAT.search(model.id)]

    def ask(
        self, task: str, reference: Callable[[int], object], data: object, shape: Json, on_part: OnPart | None = None
    ) -> Json:
        """The model's JSON object. Only `task` instructs: what books and players wrote is sent as JSON.

        `reference` is given the bytes that it may take. It has a message of its own, which servers can cache.
        """
        until, why = self._resting
        if time.monotonic() < until:
            raise ModelFault(why)
        self._spend()
        while True:
            room = (self.context - min(self.context // 4, MOST_REPLY_TOKENS)) * _BYTES_A_TOKEN
            messages = _messages(task, reference(room - len(task) - size_of(data)), data)
            try:
                return self._reply(messages, shape, on_part)
            except PromptTooLong:
                if self.context <= LEAST_CONTEXT:
                    raise
                sent = min(self.context, _tokens_in(messages))
                self.context = max(LEAST_CONTEXT, 2 ** ((sent - 1).bit_length() - 1))  # the next power of two below

    def _reply(self, messages: Messages, shape: Json, on_part: OnPart | None) -> Json:
        text, finish = "", None
        with self._named_faults(), self._start(messages, shape) as stream:
            for chunk in stream:
                if chunk.usage and _was_truncated(messages, chunk.usage.prompt_tokens or 0):
                    raise PromptTooLong
                for choice in chunk.choices or ():
                    finish = choice.finish_reason or finish
                    if piece := _text_of(choice):
                        text += piece
                        if on_part and (part := _object_in(text, partial=True)):
                            on_part(part)
        if (whole := _object_in(text, partial=False)) is None:
            raise ModelFault(_why_unfinished(text, finish))
        return whole

    def _start(self, messages: Messages, shape: Json) -> Chunks:
        """Unless a model was chosen, it is the first listed that will chat."""
        for model in [self.model] if self.model else self.models():
            try:
                stream = self._open(model, messages, shape)
            except openai.BadRequestError as error:
                if self.model or "does not support chat" not in error.message:
                    raise
            else:
                self.model = model
                return stream
        raise ModelFault("its server lists no model that can chat")

    def _open(self, model: str, messages: Messages, shape: Json) -> Chunks:
        """A refusal changes only the option that it names. The schema and the full limit are offered anew each time."""
        schema = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": shape}}
        options = self._tuning | {"response_format": schema}
        create: Callable[..., Any] = self._client.chat.completions.create
        while True:
            try:
                reply = create(model=model, messages=messages, **options)
            except openai.APIStatusError as error:
                if not (options := _mended(options, error, _tokens_in(messages))):
                    raise
            else:
                self._tuning = {name: _TUNING[name] for name in options if name in _TUNING}
                return reply if isinstance(reply, openai.Stream) else nullcontext([reply])

    @contextmanager
    def _named_faults(self) -> Iterator[None]:
        """After a time-out or a rate limit the server is left alone a while, so that not every question waits."""
        try:
            yield
        except (openai.APIError, httpx2.HTTPError) as error:
            fault = fault_of(error, self.settings.key)
            is_busy = isinstance(error, openai.APITimeoutError | openai.RateLimitError | httpx2.TimeoutException)
            if is_busy and not isinstance(fault, PromptTooLong):
                self._resting = time.monotonic() + _REST_SECONDS, str(fault)
            raise fault from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ModelFault("the exchange with its server was malformed") from None


def object_of(**properties: Json) -> Json:
    """A schema as OpenAI's strict mode takes it: an object with every property required, and no other."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def size_of(data: object) -> int:
    return len(_quoted(data).encode())


def _tokens_in(messages: Messages) -> int:
    return size_of(messages) // _BYTES_A_TOKEN


def _quoted(data: object) -> str:
    # "<" is escaped so that no text can spell one of the model's own control tokens.
    return json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")


def _messages(task: str, reference: object, data: object) -> Messages:
    """Some models' templates insist that the roles take turns."""
    turns = [("system", task), ("user", _quoted(reference)), ("assistant", "Ready."), ("user", _quoted(data))]
    return [{"role": role, "content": content} for role, content in turns]


def _mended(options: Json, error: openai.APIStatusError, prompt_tokens: int) -> Json:
    """The options to try after a refusal, or none."""
    refusal, is_too_long = error.message, isinstance(fault_of(error), PromptTooLong)
    if not is_too_long and error.status_code not in (400, 422):
        return {}
    if error.param == "stream" and "stream" in options:
        return _without(options, "stream", "stream_options")
    for name in ("temperature", "stream_options"):
        if name in options and name in refusal:
            return _without(options, name)
    limit = "max_tokens" if "max_tokens" in options else "max_completion_tokens"
    if limit == "max_tokens" and re.search(r"(?i)max_tokens.*not supported", refusal):
        return _without(options, limit) | {"max_completion_tokens": options[limit]}
    # Some servers count the longest reply as part of the request, so the greater part gives way first.
    is_to_blame = re.search(rf"{limit}|in the completion", refusal) or (is_too_long and options[limit] > prompt_tokens)
    if is_to_blame and options[limit] > _LEAST_REPLY_TOKENS:
        return options | {limit: options[limit] // 2}
    if "response_format" in options and not is_too_long:
        return _without(options, "response_format")  # The task describes the shape in words as well.
    return {}


def _without(options: Json, *names: str) -> Json:
    return {name: value for name, value in options.items() if name not in names}


def _text_of(choice: Any) -> str:
    """Of a chunk or a whole reply. Mistral's thinking models send a list of parts."""
    said = getattr(choice, "delta", None) or getattr(choice, "message", None)
    content = (said and said.content) or ""
    return content if isinstance(content, str) else "".join(part["text"] for part in content if part["type"] == "text")


def _was_truncated(messages: Messages, counted: int) -> bool:
    """Ollama silently leaves out what does not fit, but for the task. Only its count of tokens tells."""
    task, *others = (len(message["content"]) for message in messages)
    return task < counted * _MOST_CHARACTERS_A_TOKEN < task + sum(others)


def _why_unfinished(text: str, finish: str | None) -> str:
    if finish == "length" and "{" not in _after_thinking(text):
        return "it used up its tokens while thinking"
    if finish == "content_filter":
        return "its server withheld the reply"
    return MALFORMED if finish == "stop" else "its reply was cut off"


def _after_thinking(text: str) -> str:
    return text.rpartition("</think>")[2].partition("<think>")[0]


def _object_in(text: str, partial: bool) -> Json | None:
    """The JSON object in a reply, without the thinking or the code fence that some models put round it."""
    text = _after_thinking(text)
    text = text[text.find("{") : None if partial else text.rfind("}") + 1]
    try:
        found = from_json(text, allow_partial="trailing-strings" if partial else False)
    except (ValueError, TypeError):
        return None
    return found if isinstance(found, dict) else None
