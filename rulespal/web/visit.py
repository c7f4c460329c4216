"""What a route may ask for: the assistant, the library and the game in the address."""

from typing import Annotated

from fastapi import Depends, Request

from rulespal.assistant import Assistant
from rulespal.library import Game, Library


async def _assistant(request: Request) -> Assistant:
    assistant: Assistant = request.app.state.assistant
    return assistant


TheAssistant = Annotated[Assistant, Depends(_assistant)]


async def _library(assistant: TheAssistant) -> Library:
    return assistant.library


TheLibrary = Annotated[Library, Depends(_library)]


def _game(slug: str, library: TheLibrary) -> Game:
    return library.game(slug)


TheGame = Annotated[Game, Depends(_game)]
