"""Infections, epidemics and outbreaks."""

from collections.abc import Callable
from enum import StrEnum

from rulespal.pack import Check, Choice, Claim, Facts, Flag, Number, Result, count

TOPIC = "Infections"
FULL = 3
RATES = (2, 2, 2, 3, 3, 4, 4)
_NO_FOURTH = "A city never gets a fourth cube of one color: it has an outbreak instead."
_ERADICATED = "No cube of an eradicated disease is ever placed again, by an infection or by an epidemic."
_QUARANTINE = "No cube is placed and no outbreak happens in the Quarantine Specialist's city, or in a connected one."
_MEDIC = "The Medic's city gets no cubes and no outbreaks of a cured disease."
_ONCE = "A city that has had an outbreak gets no more cubes or outbreaks from the same Infection card."
_AT_MOST = "A city holds at most 3 cubes of each color: an epidemic brings 3, and any other infection brings 1."
_AT_SETUP = "The first 3 cities get 3 cubes each, the next 3 get 2 each, and the last 3 get 1 each."
_BY_ORDER = Result("3, 2 or 1", "The city gets 3, 2 or 1 cubes, by when its card was turned up.")
_MARKER = "Each outbreak moves the outbreak marker 1 space, and that includes every outbreak of a chain reaction."
_STEPS = "Resolve an Epidemic card at once, with all 3 of its steps in order: increase, infect and intensify."


class Cause(StrEnum):
    CARD = "an infection card"
    EPIDEMIC = "an epidemic"
    OUTBREAK = "a neighbor's outbreak"
    SETUP = "the setup"


class Distance(StrEnum):
    HERE = "in that city"
    NEXT = "in a connected city"
    AWAY = "farther away or absent"


class City(Facts):
    cause = Choice(Cause, "Infected by", "What is infecting the city?", usual=Cause.CARD)
    cubes = Number("Cubes of that color", "How many cubes of the infecting color has the city already?", high=FULL)
    eradicated = Flag("The disease is eradicated", "Has the infecting disease been eradicated?", usual=False)
    cured = Flag("The disease is cured", "Has the infecting disease been cured?", usual=False)
    specialist = Choice(Distance, "Specialist", "Where is the Quarantine Specialist?").optional()
    medic = Flag("The Medic is there", "Is the Medic standing in the infected city?").optional()
    broke_out = Flag("It just broke out", "Did this city already have an outbreak in this same chain?", usual=False)
    claimed = Claim("Cubes said to end up there", "How many cubes is the city said to end up with?", high=6)


infect = Check("infect", "Infect a city", City, topic=TOPIC, question="How many cubes are added to this city?")
total = infect.also("total", "How many cubes does the infected city end up with?", claim=City.claimed)
spared = infect.also("spared", "May this city be spared its new cubes or its outbreak?")
breaks_out = infect.also("outbreak", "Does this city have an outbreak?")


@infect.impossible("An eradicated disease is cured, and has no cubes on the board.")
def _(city: City) -> bool:
    return city.eradicated and (not city.cured or city.cubes > 0)


@infect.impossible("A city that has just had an outbreak holds 3 cubes, and only another outbreak can reach it.")
def _(city: City) -> bool:
    return city.broke_out and (city.cause is not Cause.OUTBREAK or city.cubes < FULL)


@infect.impossible("At setup a city has no cubes yet, and no disease is cured.")
def _(city: City) -> bool:
    return city.cause is Cause.SETUP and (city.cured or city.cubes > 0)


@infect.step(_AT_MOST)
def fill_up(city: City) -> tuple[int, str]:
    due, room = FULL if city.cause is Cause.EPIDEMIC else 1, FULL - city.cubes
    return min(due, room), f"{count(due, 'cube')} due, and room for {room}{': an outbreak' * (due > room)}"


@infect.computes(_AT_MOST)
def cubes_are_added(city: City) -> Result:
    return Result(added := fill_up(city), f"Add {count(added, 'cube')}.")


@total.computes(_AT_MOST)
def cubes_are_totalled(city: City) -> Result:
    return Result(cubes := city.cubes + fill_up(city), f"The city ends up with {count(cubes, 'cube')} of that color.")


@infect.computes(_AT_SETUP, overrides=cubes_are_added)
def setup_adds_by_order(city: City) -> Result | None:
    return _BY_ORDER if city.cause is Cause.SETUP else None


@total.computes(_AT_SETUP, overrides=cubes_are_totalled)
def setup_totals_by_order(city: City) -> Result | None:
    if city.cause is not Cause.SETUP:
        return None
    return Result(city.claimed, _BY_ORDER.text) if city.claimed and city.claimed <= FULL else _BY_ORDER


spared.forbids_if("The Quarantine Specialist does not stop the cubes of the setup.", cause=Cause.SETUP)


@spared.forbids("An infected city gets 1 cube of its own color.")
def infection_is_not_optional(city: City) -> bool:
    return city.cause is not Cause.SETUP


@spared.forbids("A cured disease still spreads: its cubes stay on the board, and new ones are placed as usual.")
def a_cured_disease_still_spreads(city: City) -> bool:
    return city.cured


@breaks_out.allows(_NO_FOURTH)
def a_fourth_cube_breaks_out(city: City) -> bool:
    return city.cubes == FULL


@breaks_out.allows(
    "An epidemic fills its city up to 3 cubes of its color, with an outbreak if it had any of them before."
)
def an_epidemic_on_any_cube_breaks_out(city: City) -> bool:
    return city.cause is Cause.EPIDEMIC and city.cubes > 0


@breaks_out.forbids(_NO_FOURTH)
def a_city_with_room_does_not(city: City) -> bool:
    return city.cubes == 0 or (city.cubes < FULL and city.cause is not Cause.EPIDEMIC)


def _shield(name: str, quote: str, holds: Callable[[City], bool]) -> None:
    """Something that keeps every cube off a city answers all four asks."""

    def unchanged(city: City) -> Result | None:
        return Result(city.cubes, f"The city stays at {count(city.cubes, 'cube')}.") if holds(city) else None

    def none_added(city: City) -> Result | None:
        return Result(0, "Add no cube.") if holds(city) else None

    def shielded(city: City) -> bool:
        return holds(city)

    none_added.__name__ = f"{name}_adds_none"
    infect.computes(quote, overrides=cubes_are_added)(none_added)
    unchanged.__name__ = f"{name}_keeps_the_total"
    total.computes(quote, overrides=cubes_are_totalled)(unchanged)
    shielded.__name__ = f"{name}_spares_the_city"
    spared.allows(quote, overrides=[infection_is_not_optional, a_cured_disease_still_spreads])(shielded)
    shielded.__name__ = f"{name}_stops_the_outbreak"
    breaks_out.forbids(quote)(shielded)


_GUARDING = (Distance.HERE, Distance.NEXT)
_shield("eradication", _ERADICATED, lambda city: city.eradicated)
_shield("quarantine", _QUARANTINE, lambda city: city.specialist in _GUARDING and city.cause is not Cause.SETUP)
_shield("the_medic", _MEDIC, lambda city: bool(city.medic) and city.cured)
_shield("its_own_outbreak", _ONCE, lambda city: city.broke_out)


class Chain(Facts):
    full = Number("Full neighbors", "How many connected cities already have 3 cubes of that color?", high=6)
    further = Number("Full cities beyond", "How many cities beyond those neighbors break out too?", high=7).optional()
    marker = Number("Outbreaks before", "Where was the outbreak marker before this outbreak?", high=7)

    @property
    def outbreaks(self) -> int:
        return 1 + self.full + (self.further or 0)


chain = Check("outbreaks", "Outbreaks", Chain, topic=TOPIC, question="How many outbreaks does this chain count as?")
marker = chain.also("marker", "Where does the outbreak marker end up?")


@chain.impossible("A chain reaction goes further only through a full neighbor.")
def _(city: Chain) -> bool:
    return bool(city.further) and not city.full


@chain.computes(_MARKER)
def each_full_city_breaks_out_once(city: Chain) -> Result:
    return Result(city.outbreaks, f"That is {count(city.outbreaks, 'outbreak')}, one for each city.")


@marker.computes(_MARKER)
def the_marker_counts_them(city: Chain) -> Result:
    space = min(city.marker + city.outbreaks, 8)
    return Result(space, f"The marker moves to {space}{', and the team loses' * (space == 8)}.")


class Rate(Facts):
    epidemics = Number("Epidemics so far", "How many epidemics have there been in this game?", high=6)
    quiet = Flag("One Quiet Night", "Was One Quiet Night played for this turn?", usual=False)
    claimed = Claim("Cards flipped", "How many Infection cards do the players want to flip?", high=9)


rate = Check("rate", "Find the infection rate", Rate, topic=TOPIC, question="How many Infection cards are flipped?")


@rate.computes("The infection rate starts at 2, rises to 3 with the third epidemic, and rises to 4 with the fifth.")
def epidemics_raise_the_rate(game: Rate) -> Result:
    return Result(RATES[game.epidemics], f"Flip {RATES[game.epidemics]} Infection cards.")


@rate.computes("One Quiet Night skips the next infection of cities.", overrides=epidemics_raise_the_rate)
def a_quiet_night_flips_none(game: Rate) -> Result | None:
    return Result(0, "Flip no Infection card.") if game.quiet else None


class Epidemic(Facts):
    from_top = Flag("Drawn from the top", "Is the epidemic's city drawn from the top of the deck?", usual=False)
    whole_deck = Flag("The deck is shuffled too", "Is the rest of the Infection deck shuffled too?", usual=False)
    on_top = Flag("The discards go on top", "Do the shuffled discards go on top of the deck?", usual=True)
    skips = Flag("Something is skipped", "Is an epidemic, or one of its steps, skipped or postponed?", usual=False)
    redraws = Flag("A replacement is drawn", "Does the player draw another card to replace the Epidemic?", usual=False)
    infects = Flag("Infections follow", "Are cities still infected as usual after the epidemic?", usual=True)


epidemic = Check("epidemic", "Epidemics", Epidemic, topic=TOPIC, question="May an epidemic be resolved in this way?")
epidemic.allows_otherwise(_STEPS)
epidemic.forbids_if(_STEPS, skips=True)
epidemic.forbids_if("An epidemic strikes the city on the bottom card of the Infection deck.", from_top=True)


@epidemic.forbids("Shuffle the Infection discard pile by itself, and put it on top of the Infection deck.")
def only_the_discards_go_on_top(play: Epidemic) -> bool:
    return play.whole_deck or not play.on_top


epidemic.forbids_if("A resolved Epidemic card leaves the game, and you draw no card in its place.", redraws=True)
epidemic.forbids_if("The turn goes on, and cities are infected as usual.", infects=False)

CHECKS = [infect, chain, rate, epidemic]
