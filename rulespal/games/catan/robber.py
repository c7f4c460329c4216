"""Moving the robber, and stealing."""

from enum import StrEnum

from rulespal.games.catan.table import MOST_POINTS, Table
from rulespal.pack import Because, Check, Choice, Flag, Number, Result

TOPIC = "The seven and the robber"
SPARED_POINTS = 2


class Cause(StrEnum):
    SEVEN = "a 7"
    KNIGHT = "a knight"
    NEITHER = "neither"


class Seven(Table):
    cause = Choice(Cause, "Cause", "Was a 7 rolled, or a knight played?", usual=Cause.SEVEN)


class Target(StrEnum):
    OTHER_HEX = "another hex"
    EMPTY_HEX = "a hex with no opponent"
    DESERT = "the desert"
    SAME_HEX = "the hex that it is on"
    SEA = "the sea"


class Robbery(Seven):
    target = Choice(Target, "Robber goes to", "Where does the player put the robber?", usual=Target.OTHER_HEX)
    steals = Number("Cards stolen", "How many cards does the player want to steal in all?", high=10).optional()
    victim_there = Flag(
        "Victim has a building there", "Does the victim have a settlement or city on the robber's hex?"
    ).optional()
    empty_hand = Flag("The victim has no cards", "Is the victim out of resource cards?", usual=False)
    picks = Flag("Picks the card", "Does anybody look at or choose the card to be stolen?", usual=False)
    takes_development = Flag("Steals a development card", "Is a development card being stolen?", usual=False)
    second_try = Flag(
        "Makes up for an empty hand", "Does the thief try elsewhere after choosing an empty-handed victim?", usual=False
    )
    before_discards = Flag("Before the discards", "Does the robber move or steal before players discard?", usual=False)
    victim_points = Number("Victim's points", "How many victory points does the victim have showing?", high=MOST_POINTS)


robber = Check(
    "robber", "Move the robber and steal", Robbery, topic=TOPIC, question="May the robber move or steal like this?"
)
loot = robber.also("loot", "How many cards does the robber steal?")


@robber.impossible("A knight makes nobody discard, so its robber has no discards to wait for.")
def _(move: Robbery) -> bool:
    return move.before_discards and move.cause is Cause.KNIGHT


@robber.allows("The robber may go to any other land hex, the desert included.")
def the_robber_goes_anywhere_on_land(move: Robbery) -> bool:
    return not move.steals


@robber.allows("If several opponents have buildings there, you choose which one to rob.")
def the_mover_chooses_the_victim(move: Robbery) -> bool:
    return bool(move.steals)


@robber.forbids("The robber moves only when a 7 is rolled or a knight is played.")
def the_robber_needs_a_seven_or_a_knight(move: Robbery) -> bool:
    return move.cause is Cause.NEITHER


@robber.forbids("The robber must move to a different hex, and cannot stay where it is.")
def the_robber_must_move(move: Robbery) -> bool:
    return move.target is Target.SAME_HEX


@robber.forbids("The robber never goes to the sea or a harbor.")
def the_robber_stays_on_land(move: Robbery) -> bool:
    return move.target is Target.SEA


_ONE_CARD = "After moving the robber, you steal exactly 1 resource card from 1 opponent."
_NEIGHBORS = "The victim must have a settlement or city on the robber's new hex."
_EMPTY_HAND = "If the player whom you chose has no resource cards, you get nothing."
_FRIENDLY = (
    "With the friendly robber, the robber may not go to a hex where an opponent with 2 or fewer victory points "
    "showing has a building, and such a player cannot be robbed."
)


def _has_a_victim(move: Robbery) -> bool:
    return move.target is not Target.EMPTY_HEX and move.victim_there is not False


def _is_spared(move: Robbery) -> bool:
    return move.friendly_robber and _has_a_victim(move) and move.victim_points <= SPARED_POINTS


@robber.forbids(_ONE_CARD)
def one_card_is_stolen(move: Robbery) -> bool | Because:
    return (move.steals or 0) > 1 and Because(f"The robber takes 1 card in all, not {move.steals}.")


@robber.forbids(_NEIGHBORS)
def victims_have_a_building_there(move: Robbery) -> bool:
    if move.steals is None:  # To speak of a victim at all is to want a card, unless the hex is one without any.
        return move.target is Target.OTHER_HEX and move.victim_there is False
    return move.steals > 0 and not _has_a_victim(move)


@robber.forbids(_ONE_CARD)
def the_theft_is_not_optional(move: Robbery) -> bool:
    if move.steals != 0 or move.empty_hand:
        return False
    return move.target is Target.OTHER_HEX if move.victim_there is None else move.victim_there


@robber.forbids(_FRIENDLY)
def the_friendly_robber_spares_the_weak(move: Robbery) -> bool:
    return _is_spared(move)


@robber.forbids("The stolen card is drawn at random from the victim's face-down hand.")
def the_card_is_random(move: Robbery) -> bool:
    return move.picks


@robber.forbids("Development cards cannot be stolen.")
def development_cards_are_safe(move: Robbery) -> bool:
    return move.takes_development


@robber.forbids(_EMPTY_HAND)
def there_is_no_second_try(move: Robbery) -> bool:
    return move.second_try or (bool(move.steals) and move.empty_hand)


@robber.forbids("First the players with large hands discard. Then the roller moves the robber and steals a card.")
def discards_come_before_the_theft(move: Robbery) -> bool:
    return move.before_discards


@loot.computes(_ONE_CARD)
def the_loot_is_one_card(theft: Robbery) -> Result:
    return Result(1, "You steal 1 card, from 1 player.")


@loot.computes(_NEIGHBORS, overrides=the_loot_is_one_card)
def an_empty_hex_gives_no_loot(theft: Robbery) -> Result | None:
    return None if _has_a_victim(theft) else Result(0, "You steal nothing: no opponent has a building there.")


@loot.computes(_EMPTY_HAND, overrides=the_loot_is_one_card)
def an_empty_hand_gives_no_loot(theft: Robbery) -> Result | None:
    return Result(0, "You steal nothing: the victim has no cards.") if theft.empty_hand else None


@loot.computes(_FRIENDLY, overrides=the_loot_is_one_card)
def a_spared_player_gives_no_loot(theft: Robbery) -> Result | None:
    return Result(0, "You steal nothing: the friendly robber spares that player.") if _is_spared(theft) else None


@loot.computes("The robber moves only when a 7 is rolled or a knight is played.", overrides=the_loot_is_one_card)
def other_rolls_give_no_loot(theft: Robbery) -> Result | None:
    return Result(0, "You steal nothing without a 7 or a knight.") if theft.cause is Cause.NEITHER else None
