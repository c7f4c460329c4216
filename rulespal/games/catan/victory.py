"""Victory points, and winning."""

from rulespal.games.catan.table import CITIES, SETTLEMENTS
from rulespal.pack import Because, Check, Claim, Facts, Flag, Number, Result, count

TO_WIN = 10


class Points(Facts):
    settlements = Number("Settlements", "How many settlements do you have?", high=SETTLEMENTS)
    cities = Number("Cities", "How many cities do you have?", high=CITIES)
    longest_road = Flag("Longest Road", "Do you hold Longest Road?")
    largest_army = Flag("Largest Army", "Do you hold Largest Army?")
    point_cards = Number("Victory point cards", "How many victory point cards do you hold?", high=5)
    points = Number("Points counted already", "How many points do you have besides those?", high=15, usual=0)
    upgrades = Number("New upgrades", "How many of those settlements now become cities?", high=CITIES, usual=0)
    lost = Number("Special cards lost", "How many special cards in that count have you lost?", high=2, usual=0)


class Score(Points):
    asks_missing = Flag("Count the points missing", "Is the figure the points still needed to win?", usual=False)
    claimed = Claim("Points claimed", high=25)


class Win(Points):
    own_turn = Flag("Own turn", "Is it your turn?")


score = Check("score", "Count victory points", Score, topic="Victory")
win = Check("win", "Claim the win", Win, topic="Victory")


def _upgrades_too_many(player: Points) -> bool:
    # Points that were counted already may hold settlements that the player did not list.
    return player.cities + player.upgrades > CITIES or (player.upgrades > player.settlements and not player.points)


for _check in (score, win):
    _check.impossible(f"Each upgrade needs a settlement, and one of the {CITIES} cities.")(_upgrades_too_many)


def _worth(number: int, each: int, one: str, many: str = "") -> tuple[int, str]:
    return number * each, f"{count(number, one, many)} x {each} = {number * each}" if number else ""


@score.step("The first player with 10 victory points on their own turn wins.")
def counted_points(player: Points) -> tuple[int, str]:
    return player.points, f"Counted already = {player.points}" if player.points else ""


@score.step("Each settlement is worth 1 victory point.")
def settlement_points(player: Points) -> tuple[int, str]:
    return _worth(player.settlements, 1, "settlement")


@score.step("Each city is worth 2 victory points.")
def city_points(player: Points) -> tuple[int, str]:
    return _worth(player.cities, 2, "city", "cities")


@score.step("Upgrading a settlement to a city gains 1 point, as the settlement leaves the board.")
def upgrade_points(player: Points) -> tuple[int, str]:
    return _worth(player.upgrades, 1, "upgrade")


@score.step("Longest Road is worth 2 victory points.")
def road_points(player: Points) -> tuple[int, str]:
    return (2, "Longest Road = 2") if player.longest_road else (0, "")


@score.step("Largest Army is worth 2 victory points.")
def army_points(player: Points) -> tuple[int, str]:
    return (2, "Largest Army = 2") if player.largest_army else (0, "")


@score.step("Each victory point card is worth 1 victory point.")
def card_points(player: Points) -> tuple[int, str]:
    return _worth(player.point_cards, 1, "victory point card")


@score.step("The card and its 2 points then change hands at once, a swing of 4 points.")
def lost_points(player: Points) -> tuple[int, str]:
    return _worth(player.lost, -2, "special card lost", "special cards lost")


def _total(player: Points) -> int:
    return max(sum(step(player) for step in score.steps), 0)


@score.computes("Hidden victory point cards count, and you reveal them to prove it.")
def points_add_up(player: Score) -> Result:
    total = _total(player)
    missing = max(TO_WIN - total, 0)
    if player.asks_missing:
        return Result(missing, f"With {count(total, 'victory point')}, you need {missing} more.")
    return Result(total, f"That makes {count(total, 'victory point')}.")


_TEN = "You win as soon as you have 10 or more victory points during your own turn, and the game ends at once."


@win.allows(_TEN)
def ten_points_win(player: Win) -> bool | Because:
    return (total := _total(player)) >= TO_WIN and Because(f"You have {total} points on your own turn.")


@win.forbids(_TEN)
def fewer_points_do_not_win(player: Win) -> bool | Because:
    return (total := _total(player)) < TO_WIN and Because(f"You have {count(total, 'point')}, and need {TO_WIN}.")


@win.forbids("Nobody can win during another player's turn.")
def wins_wait_for_your_turn(player: Win) -> bool:
    return not player.own_turn
