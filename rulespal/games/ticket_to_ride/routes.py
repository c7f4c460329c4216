"""Claiming a route, and its points."""

from enum import StrEnum

from rulespal.pack import Because, Check, Choice, Choices, Claim, Facts, Flag, Number, Result, count

TOPIC = "Routes"
POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
_CLAIM = "To claim a route, discard 1 train card for each of its spaces, and put 1 of your trains on each space."
_ONE_COLOR = "The cards for one route must all be of one color, apart from locomotives."
_ANYWHERE = "You may claim any free route on the map, whether or not it touches your other routes."


class Color(StrEnum):
    GRAY = "gray"
    PURPLE = "purple"
    BLUE = "blue"
    ORANGE = "orange"
    WHITE = "white"
    GREEN = "green"
    YELLOW = "yellow"
    BLACK = "black"
    RED = "red"


# No train card is gray.
Card = StrEnum("Card", {color.name: color.value for color in Color if color is not Color.GRAY})  # type: ignore[misc]


class Owner(StrEnum):
    NOBODY = "nobody"
    SAME = "the same player"
    OPPONENT = "another player"


class Route(Facts):
    length = Number("Length of the route", "How many spaces long is the route?", low=1, high=6)
    color = Choice(Color, "Color of the route", "What color is the route?")
    cards = Number("Colored cards", "How many colored cards does the player pay with?", high=12).optional()
    paid_in = Choices(Card, "Colors of the cards", "What color is a card that the player pays with?").optional()
    mixed = Flag("Two colors are mixed", "Does the player speak of mixing different colors?").optional()
    locomotives = Number("Locomotives", "How many locomotives (wild cards) are offered?", high=14, usual=0)
    trains = Number("Trains left", "How many plastic trains does the player have left?", high=45).optional()
    twin = Choice(
        Owner, "The other half belongs to", "Who claimed the first side of the double route?", usual=Owner.NOBODY
    )
    players = Number("Players", "How many people are playing?", low=2, high=5)
    taken = Flag("The route is taken", "Are there already trains on the very track that is wanted?", usual=False)
    apart = Flag("Apart from the player's routes", "Is the route away from the player's other routes?", usual=False)


claim = Check(
    "claim", "Claim a route", Route, topic=TOPIC, question="May a route be claimed with these cards and trains?"
)
place = claim.also("open", "Is this route, or this half of a double route, open to the player?")


@claim.impossible("Cards of different colors are a mix.")
def _(route: Route) -> bool:
    return route.mixed is False and len(route.paid_in or ()) > 1


@claim.allows(_CLAIM)
def a_card_for_each_space(_: Route) -> bool:
    return True


@claim.forbids(_CLAIM)
def too_few_cards(route: Route) -> bool:
    if route.cards is None and (route.paid_in or not route.locomotives):
        return False
    return (route.cards or 0) + route.locomotives < route.length


@claim.forbids("So a route is claimed whole, and you need as many trains as it has spaces.")
def too_few_trains(route: Route) -> bool:
    return route.trains is not None and route.trains < route.length


@claim.forbids(_ONE_COLOR)
def colors_do_not_mix(route: Route) -> bool:
    return len(route.paid_in or ()) > 1


claim.forbids_if(_ONE_COLOR, mixed=True)


@claim.forbids("A colored route takes cards of its own color.")
def the_color_must_match(route: Route) -> bool:
    return any(route.color not in (Color.GRAY, card.value) for card in route.paid_in or ())


@claim.allows("A gray (grey) route takes cards of any one color.")
def gray_takes_any_color(route: Route) -> bool:
    return route.color is Color.GRAY


@claim.allows("A locomotive is wild, and stands for any color in any set of cards.")
def locomotives_are_wild(route: Route) -> bool:
    return route.locomotives > 0


@place.allows(_ANYWHERE)
def any_free_route_is_open(route: Route) -> bool | Because:
    return Because("It need not connect to your trains.") if route.apart else True


@place.forbids("A route that has been claimed belongs to its owner for the rest of the game.")
def a_claimed_route_is_closed(route: Route) -> bool:
    return route.taken


@place.forbids("One player may never own both halves of a double route.")
def nobody_owns_both_halves(route: Route) -> bool:
    return route.twin is Owner.SAME


@place.forbids(
    "With 2 or 3 players, once either half of a double route is claimed, the other half is closed to everyone."
)
def small_games_use_one_half(route: Route) -> bool:
    return route.twin is Owner.OPPONENT and route.players <= 3


@place.allows("With 4 or 5 players, two different players may each claim one half of a double route.")
def large_games_use_both_halves(route: Route) -> bool:
    return route.twin is Owner.OPPONENT and route.players > 3


claim.shares(a_claimed_route_is_closed, nobody_owns_both_halves, small_games_use_one_half, large_games_use_both_halves)


def _length(which: str) -> Number:
    return Number(f"Length of {which} route", f"How many spaces long is {which} route?", low=1, high=6)


class Claimed(Facts):
    length = _length("the first")
    second = _length("a second").optional()
    third = _length("a third").optional()
    claimed = Claim("Points claimed", "How many points does the player claim for it?", high=45)


points = Check(
    "route_points", "Score routes", Claimed, topic=TOPIC, question="How many points does a route of this length score?"
)


@points.computes("A route scores at once: 1, 2, 4, 7, 10 or 15 points for a length of 1, 2, 3, 4, 5 or 6.")
def longer_routes_score_more(routes: Claimed) -> Result:
    scores = [POINTS[length] for length in (routes.length, routes.second, routes.third) if length]
    terms = f"{' + '.join(map(str, scores))} = " * (len(scores) > 1)
    return Result(sum(scores), f"You score {terms}{count(sum(scores), 'point')}.")


CHECKS = [claim, points]
