"""Who takes the first turn."""

from enum import StrEnum

from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import Stage
from rulespal.pack import Because, Check, Choice, Choices, Facts, Flag, Result


class Name(StrEnum):
    """The Dinos whose names, and so whose places in the alphabet, are known."""

    BRUNO = "Bruno"
    GABBY = "Gabby"
    ISABELLE = "Isabelle"
    PERRY = "Perry"
    STANLEY = "Stanley"


class FirstTurn(Facts):
    starter = Choice(Name, "Wants to go first", "Which Dino wants to go first?").optional()
    stanley_plays = Flag("Stanley is playing", "Is Stanley in the game?").optional()
    playing = Choices(Name, "Dinos in the game", "Which Dinos are in the game?")
    stage = Choice(Stage, "Stage", "Which stage is starting?", usual=Stage.PLANTING)

    def has_stanley(self) -> bool:
        if self.starter is Name.STANLEY:
            return True
        return Name.STANLEY in self.playing if self.stanley_plays is None else self.stanley_plays


first_turn = Check("first_turn", "Who goes first", FirstTurn, topic="Setting up")
STANLEY_STARTS = "Stanley takes the first turn."
ALPHABET_STARTS = "If Stanley is not in the game, the Dino whose name comes first in the alphabet goes first."


def _first(game: FirstTurn) -> Name | None:
    if game.has_stanley():
        return Name.STANLEY
    if game.starter is Name.BRUNO:
        return Name.BRUNO
    return min(game.playing - {Name.STANLEY} | ({game.starter} if game.starter else set()), default=None)


@first_turn.allows(STANLEY_STARTS)
def stanley_may_start(game: FirstTurn) -> bool:
    return game.starter is Name.STANLEY


@first_turn.forbids(STANLEY_STARTS)
def nobody_starts_before_stanley(game: FirstTurn) -> bool:
    return game.starter not in (None, Name.STANLEY) and game.has_stanley()


@first_turn.allows(ALPHABET_STARTS)
def the_first_name_may_start(game: FirstTurn) -> bool:
    return game.starter not in (None, Name.STANLEY) and game.starter is _first(game)


@first_turn.forbids(ALPHABET_STARTS)
def later_names_wait(game: FirstTurn) -> bool | Because:
    if game.starter is None or game.has_stanley() or game.starter is _first(game):
        return False
    return Because(f"{_first(game)} comes before {game.starter}.")


@first_turn.computes(f"{STANLEY_STARTS} {ALPHABET_STARTS}")
def stanley_or_the_first_name_starts(game: FirstTurn) -> Result | None:
    first = None if game.starter else _first(game)
    return Result(first.value, f"{first} goes first.") if first else None


@left_open(first_turn, "later_stages", overrides=(nobody_starts_before_stanley, later_names_wait))
def later_stages_name_no_starter(game: FirstTurn) -> bool:
    return game.stage is not Stage.PLANTING


@first_turn.impossible("A game needs at least one Dino.")
def nobody_is_playing(game: FirstTurn) -> bool:
    return not game.playing and not game.starter and not game.stanley_plays


@first_turn.impossible("Stanley cannot be both in the game and out of it.")
def stanley_is_in_and_out(game: FirstTurn) -> bool:
    return game.stanley_plays is False and Name.STANLEY in game.playing
