"""The seven: discarding, moving the robber and stealing."""

from enum import StrEnum

from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

TOPIC = "The seven and the robber"
SAFE_HAND = 7


class Cause(StrEnum):
    SEVEN = "a 7"
    KNIGHT = "a knight"
    NEITHER = "neither"


class Discard(Facts):
    cards = Number("Cards in hand", "How many resource cards do you hold?", high=60)
    development = Number("Development cards among them", "How many of those are development cards?", high=25, usual=0)
    cause = Choice(Cause, "Cause", "Was a 7 rolled, or a knight played?", usual=Cause.SEVEN)
    again = Flag("Has discarded already", "Have you already discarded for this 7?", usual=False)
    asks_kept = Flag("Count the cards kept", "Is the figure the cards kept, not those discarded?", usual=False)
    claimed = Claim("Cards claimed", high=60)


discard = Check("discard", "Discard on a 7", Discard, topic=TOPIC)


@discard.impossible("There cannot be more development cards in a hand than cards.")
def _(hand: Discard) -> bool:
    return hand.development > hand.cards


@discard.step("Only resource cards are counted and discarded, never development cards.")
def resource_cards(hand: Discard) -> tuple[int, str]:
    cards = max(hand.cards - hand.development, 0)
    return cards, f"{hand.cards} cards - {hand.development} development = {cards}" if hand.development else ""


def _keeps_all(hand: Discard, why: str) -> Result:
    return Result(resource_cards(hand) if hand.asks_kept else 0, f"You discard nothing: {why}.")


def _is_counted(hand: Discard) -> bool:
    return hand.cause is Cause.SEVEN and not hand.again


@discard.computes("On a 7, every player with 8 or more resource cards discards half of them, rounded down.")
def large_hands_lose_half(hand: Discard) -> Result | None:
    if not _is_counted(hand) or (cards := resource_cards(hand)) <= SAFE_HAND:
        return None
    lost = cards // 2
    return Result(
        cards - lost if hand.asks_kept else lost, f"Of {cards} cards you discard {lost} and keep {cards - lost}."
    )


@discard.computes("A player with 7 or fewer resource cards discards nothing.")
def small_hands_are_safe(hand: Discard) -> Result | None:
    if not _is_counted(hand) or (cards := resource_cards(hand)) > SAFE_HAND:
        return None
    return _keeps_all(hand, f"you hold only {count(cards, 'resource card')}")


@discard.computes("Playing a knight makes nobody discard.")
def knights_cause_no_discard(hand: Discard) -> Result | None:
    return _keeps_all(hand, "a knight is not a 7") if hand.cause is Cause.KNIGHT else None


@discard.computes("There is no hand limit at any other time.")
def only_a_seven_limits_hands(hand: Discard) -> Result | None:
    return _keeps_all(hand, "no 7 was rolled") if hand.cause is Cause.NEITHER else None


@discard.computes("Each player discards just once for each 7.")
def nobody_discards_twice(hand: Discard) -> Result | None:
    return _keeps_all(hand, "you have already done so") if hand.again and hand.cause is Cause.SEVEN else None


class Target(StrEnum):
    OTHER_HEX = "another hex"
    DESERT = "the desert"
    SAME_HEX = "the hex that it is on"
    SEA = "the sea"


class Robbery(Facts):
    cause = Choice(Cause, "Cause", "Was a 7 rolled, or a knight played?", usual=Cause.SEVEN)
    target = Choice(Target, "Robber goes to", "Does the robber go to another hex than the one that it is on?")
    steals = Number("Cards stolen", "How many cards are stolen in all?", high=10, usual=0)
    victim_there = Flag("Victim has a building there", "Has the victim a settlement or city on the robber's new hex?")
    picks = Flag("Picks the card", "Does anybody choose the card, or look at the hand?", usual=False)
    takes_development = Flag("Steals a development card", "Is a development card taken?", usual=False)
    second_try = Flag("Makes up for an empty hand", "Is it in place of a victim with no cards?", usual=False)
    before_discards = Flag("Before the discards", "Is the card stolen before players discard?", usual=False)


robber = Check("robber", "Move the robber and steal", Robbery, topic=TOPIC)


@robber.allows("The robber may go to any other land hex, the desert included.")
def the_robber_goes_anywhere_on_land(move: Robbery) -> bool:
    return not move.steals


@robber.allows("If several opponents have buildings there, you choose which one to rob.")
def the_mover_chooses_the_victim(move: Robbery) -> bool:
    return move.steals > 0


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


@robber.forbids(_ONE_CARD)
def one_card_is_stolen(move: Robbery) -> bool | Because:
    return move.steals > 1 and Because(f"The robber takes 1 card in all, not {move.steals}.")


@robber.forbids(_NEIGHBORS)
def victims_have_a_building_there(move: Robbery) -> bool:
    return move.steals > 0 and not move.victim_there


@robber.forbids("The stolen card is drawn at random from the victim's face-down hand.")
def the_card_is_random(move: Robbery) -> bool:
    return move.picks


@robber.forbids("Development cards cannot be stolen.")
def development_cards_are_safe(move: Robbery) -> bool:
    return move.takes_development


@robber.forbids(_EMPTY_HAND)
def there_is_no_second_try(move: Robbery) -> bool:
    return move.second_try


@robber.forbids("First the players with large hands discard. Then the roller moves the robber and steals a card.")
def discards_come_before_the_theft(move: Robbery) -> bool:
    return move.before_discards


class Loot(Facts):
    victim_there = Flag("An opponent has a building there", "Has an opponent a settlement or city on that hex?")
    empty_hand = Flag("The victim has no cards", "Is the victim out of resource cards?", usual=False)


loot = Check("loot", "Count the cards stolen", Loot, topic=TOPIC)


@loot.computes(_ONE_CARD)
def the_loot_is_one_card(theft: Loot) -> Result:
    return Result(1, "You steal 1 card, from 1 player.")


@loot.computes(_NEIGHBORS, overrides=the_loot_is_one_card)
def an_empty_hex_gives_no_loot(theft: Loot) -> Result | None:
    return None if theft.victim_there else Result(0, "You steal nothing: no opponent has a building there.")


@loot.computes(_EMPTY_HAND, overrides=the_loot_is_one_card)
def an_empty_hand_gives_no_loot(theft: Loot) -> Result | None:
    return Result(0, "You steal nothing: the victim has no cards.") if theft.empty_hand else None
