"""The order of a turn, and what a player must do or tell."""

from enum import StrEnum
from typing import Any

from rulespal.games.catan.table import AfterRoll
from rulespal.pack import Check, Choice, Facts


def comes_after_the_roll(*checks: Check[Any]) -> None:
    for check in checks:

        @check.forbids("You may trade and build only after you have rolled.")
        def the_roll_comes_first(move: AfterRoll) -> bool:
            return not move.rolled

        @check.forbids("Only after the discards and the robber does the turn go on to trading and building.")
        def a_seven_is_resolved_first(move: AfterRoll) -> bool:
            return move.seven_pending


class Act(StrEnum):
    SKIP_ROLL = "skip the roll"
    ROLL_AGAIN = "roll a second time"
    JUST_ROLL = "end the turn without trading or building"
    REFUSE_TRADE = "refuse a trade"
    ASK_COUNT = "ask how many cards a player holds"
    HIDE_COUNT = "hide or lie about the number of cards held"
    HIDE_FACES = "keep the faces of cards hidden"
    BIG_HAND = "hold many cards when no 7 is rolled"
    DISCARD_DEVELOPMENT = "discard development cards on a 7"
    PICK_OWN_DISCARDS = "choose one's own discards"
    PICK_THEIR_DISCARDS = "choose or take another player's discards"


class Conduct(Facts):
    act = Choice(Act, "Wants to", "What does the player want to do?")


conduct = Check("conduct", "Dice and hands", Conduct, topic="At the table")


@conduct.forbids("You must roll both dice once in each of your turns.")
def each_turn_has_one_roll(player: Conduct) -> bool:
    return player.act in (Act.SKIP_ROLL, Act.ROLL_AGAIN)


@conduct.allows("Trading and building are optional.")
def nobody_has_to_build(player: Conduct) -> bool:
    return player.act is Act.JUST_ROLL


@conduct.allows("The others may make offers and counteroffers, and nobody has to accept one.")
def offers_may_be_refused(player: Conduct) -> bool:
    return player.act is Act.REFUSE_TRADE


_HAND_SIZE = "You may always ask how many cards a player holds, and they must tell the truth."


@conduct.allows(_HAND_SIZE)
def anyone_may_ask_a_hand_size(player: Conduct) -> bool:
    return player.act is Act.ASK_COUNT


@conduct.forbids(_HAND_SIZE)
def hand_sizes_are_told_truly(player: Conduct) -> bool:
    return player.act is Act.HIDE_COUNT


@conduct.allows("Players keep their own resource cards hidden in their hands.")
def hands_are_hidden(player: Conduct) -> bool:
    return player.act is Act.HIDE_FACES


@conduct.allows("There is no hand limit at any other time.")
def hands_have_no_limit(player: Conduct) -> bool:
    return player.act is Act.BIG_HAND


@conduct.forbids("Only resource cards are counted and discarded, never development cards.")
def development_cards_are_not_discarded(player: Conduct) -> bool:
    return player.act is Act.DISCARD_DEVELOPMENT


_OWN_DISCARDS = "You choose your own discards, and they go back to the bank."


@conduct.allows(_OWN_DISCARDS)
def players_pick_their_discards(player: Conduct) -> bool:
    return player.act is Act.PICK_OWN_DISCARDS


@conduct.forbids(_OWN_DISCARDS)
def nobody_else_has_a_say_in_discards(player: Conduct) -> bool:
    return player.act is Act.PICK_THEIR_DISCARDS
