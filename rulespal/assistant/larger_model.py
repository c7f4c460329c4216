"""The owner's larger model: which one it is, whether it works, and how much players may ask of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from rulespal import settings
from rulespal.errors import BadInputError
from rulespal.library import Library, StorageError
from rulespal.models.chat_faults import ModelFault
from rulespal.rulebook import Document, Rulebook, Section
from rulespal.settings import ChatSettings

if TYPE_CHECKING:  # OpenAI's client is slow to import, and most libraries have no use for it.
    from rulespal.models.chat import ModelServer

_LISTING_SECONDS = 10
_TRIAL_RULES = "Each player starts with 7 ribbons. The youngest player starts with 2 more."
_TRIAL_QUESTION, _TRIAL_ANSWER = "I am the youngest. How many ribbons do I start with?", 9


@dataclass(frozen=True)
class Finding:
    """What came of trying the server, for the owner."""

    works: bool
    text: str


class LargerModel:
    def __init__(self, library: Library) -> None:
        self._account = library.model_account
        self._forced = settings.chat()
        self._server: ModelServer | None = None

    @property
    def forced(self) -> list[str]:
        """The settings that environment variables decide."""
        return list(self._forced)

    def chosen(self) -> ChatSettings:
        return ChatSettings(**self._stored_for(self._forced.get("url")) | self._forced)

    def is_on(self, chosen: ChatSettings) -> bool:
        """On the page a model has to be picked: the first that a hosted API lists may be a dear one."""
        return bool(chosen.url and (chosen.model or "url" in self._forced))

    def server(self) -> "ModelServer | None":
        """As the settings stand now, whichever process changed them."""
        if not self.is_on(chosen := self.chosen()):
            return None
        if not (server := self._server) or server.settings != chosen:
            from rulespal.models.chat import ModelServer

            server = self._server = ModelServer(chosen, partial(self._spend, chosen.daily_cap))
        return server

    def requests_today(self) -> int:
        return self._account.requests_today()

    def choose(self, typed: Mapping[str, str]) -> None:
        """A blank key keeps the stored one, and any other blank is the default."""
        given = {name: text.strip() for name, text in typed.items() if text.strip() and name not in self._forced}
        choices = {name: settings.chat_setting(name, text) for name, text in given.items()}
        if not (url := self._forced.get("url") or choices.get("url")):
            raise BadInputError("The address is blank. Enter one such as http://localhost:11434/v1.")
        if "@" in choices.get("url", ""):
            raise BadInputError("The address must not hold a name or a password. Enter the key in its own field.")
        if self.chosen().url not in ("", url):
            choices.pop("model", None)  # It was picked from the other server's list.
        kept = {name: value for name, value in self._stored_for(url).items() if name == "key"}
        self._account.choose(kept | choices | {"url": url})
        self._server = None  # The owner may have given the server a longer context since it was found out.

    def disconnect(self) -> None:
        self._account.forget()

    def models(self) -> tuple[list[str], Finding | None]:
        """The server's list, or why it cannot be had."""
        from rulespal.models.chat import ModelServer

        try:
            listed = ModelServer(replace(self.chosen(), seconds=_LISTING_SECONDS)).models()
        except ModelFault as fault:
            return [], Finding(False, f"The models cannot be listed, because {fault}. {fault.detail}".strip())
        return listed, None if listed else Finding(False, "The server lists no model that can chat.")

    def test(self) -> Finding:
        """Put a small sum to the model, as a player's question would be put. It does not count toward the cap."""
        from rulespal.answers.explaining import explain
        from rulespal.models.chat import ModelServer

        server = ModelServer(self.chosen())
        book = Rulebook("kites", "Kites", (Document("Kites", (Section("Set-up", 1, _TRIAL_RULES),)),))
        try:
            reply = explain(server, book, [], {"question": _TRIAL_QUESTION})
        except ModelFault as fault:
            return Finding(False, f"The test failed, because {fault}. {fault.detail}".strip())
        if reply.number != _TRIAL_ANSWER:
            return Finding(False, f"{server.model} replies, but missed a simple question. Choose a stronger model.")
        return Finding(True, f"{server.model} works: it answered a test question, and quoted the rule.")

    def _stored_for(self, url: str | None) -> dict[str, Any]:
        """A stored key never goes to another address than the one that it was entered for."""
        stored = self._account.choices()
        if url in (None, stored.get("url")):
            return stored
        return {name: value for name, value in stored.items() if name == "daily_cap"}

    def _spend(self, cap: int) -> None:
        try:
            counted = self._account.count_request(cap)
        except StorageError:
            raise ModelFault("its use cannot be counted just now") from None
        if not counted:
            raise ModelFault("today's cap on its use is reached")
