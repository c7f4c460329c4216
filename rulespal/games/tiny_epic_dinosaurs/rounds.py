"""The course of the game: phases, rounds, the rows of cards and their refresh."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import LAST_ROUND, MOST_PLAYERS, Phase
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

RESEARCH_ROW = 3
_ORDER = (
    "The phases always run in this order: collect resources, assign ranchers, retrieve ranchers, arrange ranch, "
    "feed dinosaurs, breed dinosaurs, and refresh for the next round."
)


class Timing(StrEnum):
    BEFORE = "before"
    AFTER = "after"
    DURING = "during"
    SKIPPED = "not at all"


class Order(Facts):
    phase = Choice(Phase, "You want to", "Which phase do you want to play?")
    timing = Choice(Timing, "When", "Before, after or during the other phase?")
    other = Choice(Phase, "The other phase", "Which is the other phase?")

    @property
    def in_order(self) -> bool:
        if self.timing is Timing.SKIPPED:
            return False
        gap = self.phase.number - self.other.number
        return {Timing.BEFORE: gap < 0, Timing.AFTER: gap > 0, Timing.DURING: gap == 0}[self.timing]


order = Check("phase_order", "Order of the phases", Order, topic=topics.COURSE)


@order.allows(_ORDER)
def phases_run_in_order(play: Order) -> bool:
    return play.in_order


@order.forbids(_ORDER)
def no_phase_is_moved_or_skipped(play: Order) -> bool | Because:
    return not play.in_order and Because(f"“{play.phase.capitalize()}” is phase {play.phase.number} of every round.")


class Shared(StrEnum):
    COLLECT = Phase.COLLECT.value
    ASSIGN = Phase.ASSIGN.value
    ARRANGE = Phase.ARRANGE.value
    FEED = Phase.FEED.value


class Together(Facts):
    phase = Choice(Shared, "Phase", "Which phase do you all want to play at once?")


together = Check("simultaneous", "Play a phase all at once", Together, topic=topics.COURSE)


@together.allows("All players collect resources, arrange their ranches and feed their dinosaurs at the same time.")
def ranch_work_is_simultaneous(play: Together) -> bool:
    return play.phase is not Shared.ASSIGN


@together.forbids("Ranchers are assigned in turns.")
def ranchers_are_assigned_in_turns(play: Together) -> bool:
    return play.phase is Shared.ASSIGN


class Next(StrEnum):
    PLAY_ON = "may we play another round"
    END = "may we end the game and score"
    ROUNDS_LEFT = "how many rounds are left"


class RoundEnd(Facts):
    round = Number("Round just finished", "Which round have you just finished?", low=1, high=LAST_ROUND)
    asked = Choice(Next, "Question", "What do you want to know?")


round_end = Check("round_end", "Play on or end the game", RoundEnd, topic=topics.COURSE)
_ENDS = "The game ends after round 6."


@round_end.allows("To end the refresh phase, move the round marker forward 1 space and begin the next round.")
def a_new_round_follows(game: RoundEnd) -> bool:
    return game.asked is Next.PLAY_ON


@round_end.forbids(_ENDS, overrides=a_new_round_follows)
def no_round_follows_the_sixth(game: RoundEnd) -> bool:
    return game.asked is Next.PLAY_ON and game.round == LAST_ROUND


@round_end.allows(_ENDS)
def scoring_follows_the_sixth(game: RoundEnd) -> bool:
    return game.asked is Next.END and game.round == LAST_ROUND


@round_end.forbids(_ENDS)
def the_game_does_not_end_early(game: RoundEnd) -> bool:
    return game.asked is Next.END and game.round < LAST_ROUND


@round_end.computes("The game lasts 6 rounds.")
def rounds_are_counted_down(game: RoundEnd) -> Result | None:
    if game.asked is not Next.ROUNDS_LEFT:
        return None
    left = LAST_ROUND - game.round
    return Result(left, f"After round {game.round} you have {count(left, 'round')} left.")


class Row(StrEnum):
    CONTRACTS = "public contracts"
    RESEARCH = "research cards"


class RowFigure(StrEnum):
    FACE_UP = "cards face up after setup or refresh"
    DRAWN = "cards to draw at refresh"
    DISCARDED = "cards to discard at refresh"


class Cards(Facts):
    row = Choice(Row, "Row", "Public contracts or research cards?")
    asked = Choice(RowFigure, "Work out", "What do you want to know?", usual=RowFigure.FACE_UP)
    players = Number("Players", "How many are playing?", low=1, high=MOST_PLAYERS)
    left = Number("Cards still in the row", "How many cards are still in the row?", high=20)
    taken = Number("Contracts taken this round", "How many were taken this round?", high=MOST_PLAYERS + 1).optional()
    claimed = Claim(high=20)


cards = Check("card_row", "Deal or refill a row of cards", Cards, topic=topics.COURSE)


@cards.impossible("The row never holds more contracts than the number of players plus 1.")
def _(table: Cards) -> bool:
    return table.row is Row.CONTRACTS and table.left > table.players + 1


@cards.step("The number of face-up public contracts is the number of players plus 1.")
def full_contract_row(table: Cards) -> tuple[int, str]:
    return table.players + 1, f"A full row: {count(table.players, 'player')} + 1 = {table.players + 1}"


@cards.computes("The number of face-up public contracts is the number of players plus 1.")
def contracts_outnumber_players_by_one(table: Cards) -> Result | None:
    if table.row is not Row.CONTRACTS or table.asked is not RowFigure.FACE_UP:
        return None
    full = full_contract_row(table)
    return Result(full, f"{full} public contracts lie face up.")


@cards.computes("In the refresh phase, draw public contracts until the row again holds the number of players plus 1.")
def the_contract_row_is_topped_up(table: Cards) -> Result | None:
    if table.row is not Row.CONTRACTS or table.asked is RowFigure.FACE_UP:
        return None
    if table.asked is RowFigure.DISCARDED:
        return Result(0, "No public contract is discarded.")
    drawn = full_contract_row(table) - table.left if table.taken is None else table.taken
    return Result(drawn, f"Draw {count(drawn, 'public contract')} to fill the row.")


@cards.computes("The research row starts with 3 face-up research cards, whatever the number of players.")
def three_research_cards_lie_open(table: Cards) -> Result | None:
    if table.row is not Row.RESEARCH or table.asked is not RowFigure.FACE_UP:
        return None
    return Result(RESEARCH_ROW, f"{RESEARCH_ROW} research cards lie face up.")


@cards.computes("In the refresh phase, discard every research card in the row and deal 3 new research cards face up.")
def the_research_row_is_dealt_anew(table: Cards) -> Result | None:
    if table.row is not Row.RESEARCH or table.asked is RowFigure.FACE_UP:
        return None
    if table.asked is RowFigure.DISCARDED:
        return Result(table.left, f"Discard the whole row: {count(table.left, 'card')}.")
    return Result(RESEARCH_ROW, f"Discard the whole row and deal {RESEARCH_ROW} new research cards.")


class Upkeep(StrEnum):
    REFILL = "refill the gaps"
    KEEP = "leave the old cards there"
    CLEAR = "discard the row and deal a new one"
    RESHUFFLE = "reshuffle, as the deck is empty"


class Refresh(Facts):
    row = Choice(Row, "Row", "Public contracts or research cards?")
    plan = Choice(Upkeep, "You want to", "What do you want to do with the row?")
    at_refresh = Flag("In the refresh phase", "Is it the refresh phase?")


refresh = Check("refresh", "Refresh the cards", Refresh, topic=topics.COURSE)
_RESEARCH_ANEW = "In the refresh phase, discard every research card in the row and deal 3 new research cards face up."
_CONTRACTS_STAY = "Public contracts that are still in the row stay there."


@refresh.allows("In the refresh phase, draw public contracts until the row again holds the number of players plus 1.")
def contracts_are_refilled_at_refresh(table: Refresh) -> bool:
    return table.row is Row.CONTRACTS and table.plan is Upkeep.REFILL and table.at_refresh


@refresh.forbids(
    "A completed public contract is not replaced right away: its place in the row stays empty until the refresh phase."
)
def a_gap_waits_for_refresh(table: Refresh) -> bool:
    return table.row is Row.CONTRACTS and table.plan is Upkeep.REFILL and not table.at_refresh


@refresh.allows(_CONTRACTS_STAY)
def open_contracts_stay(table: Refresh) -> bool:
    return table.row is Row.CONTRACTS and table.plan is Upkeep.KEEP


@refresh.forbids(_CONTRACTS_STAY)
def contracts_are_not_cleared(table: Refresh) -> bool:
    return table.row is Row.CONTRACTS and table.plan is Upkeep.CLEAR


@refresh.allows(_RESEARCH_ANEW)
def research_is_cleared_at_refresh(table: Refresh) -> bool:
    if table.row is not Row.RESEARCH or table.plan not in (Upkeep.CLEAR, Upkeep.KEEP):
        return False
    return table.at_refresh == (table.plan is Upkeep.CLEAR)


@refresh.forbids(_RESEARCH_ANEW)
def research_is_renewed_in_no_other_way(table: Refresh) -> bool | Because:
    if table.row is not Row.RESEARCH or table.plan is Upkeep.RESHUFFLE:
        return False
    wrong = table.plan is Upkeep.REFILL or table.at_refresh != (table.plan is Upkeep.CLEAR)
    return wrong and Because("The research row is renewed as a whole, and only in the refresh phase.")


@refresh.allows("If the research deck runs out, shuffle the research discard pile into a new deck and keep drawing.")
def research_discards_are_reshuffled(table: Refresh) -> bool:
    return table.row is Row.RESEARCH and table.plan is Upkeep.RESHUFFLE


@refresh.leaves_open(
    "Reshuffling: it is unclear whether the research discards are also reshuffled for a research action, or only "
    "in the refresh phase.",
    readings=["They are reshuffled for any research draw.", "They are reshuffled only in the refresh phase."],
)
def reshuffling_in_an_action_is_unsettled(table: Refresh) -> bool:
    return table.row is Row.RESEARCH and table.plan is Upkeep.RESHUFFLE and not table.at_refresh


@refresh.leaves_open("What happens when the public or private contract deck runs out is not stated.")
def an_empty_contract_deck_is_unsettled(table: Refresh) -> bool:
    return table.row is Row.CONTRACTS and table.plan is Upkeep.RESHUFFLE


CHECKS = [order, together, round_end, cards, refresh]
