"""What counts as an enclosure, and who may live in one."""

from itertools import accumulate, islice

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import Herd
from rulespal.pack import Because, Check, Facts, Flag, Number, Result, count

_ONE_A_SPACE = "Each ranch space holds at most 1 dinosaur, so two dinosaurs can never share a space."
_ONE_COLOR = "Dinosaurs of different colors cannot share an enclosure."
_STRAYS = "A dinosaur that is not in an enclosure after you arrange your ranch escapes, unless it is purple."


class Pen(Herd):
    spaces = Number("Spaces in the enclosure", "How many spaces does the enclosure have?", low=1, high=36).optional()
    stacked = Flag("Two dinosaurs share a space", "Do two dinosaurs stand on one space?", usual=False)
    unnamed = Number("Further dinosaurs, whose color is not given", high=16, usual=0)
    mixed = Flag("Those differ in color from the rest", "Are the dinosaurs of different colors?")
    divided = Flag("A barrier or natural border parts the colors", usual=False)
    asks_outcome = Flag("You ask what happens if it is done anyway", usual=False)

    @property
    def mixes(self) -> bool:
        return not self.divided and (any(islice(self.colors(), 1, None)) or (self.unnamed > 0 and self.mixed))


pen = Check("share_pen", "Put dinosaurs in one enclosure", Pen, topic=topics.RANCH)


@pen.allows("An enclosure may be a single space or many spaces, and may stand empty.")
def one_color_may_fill_a_pen(housing: Pen) -> bool:
    return True


@pen.forbids(_ONE_A_SPACE)
def one_dinosaur_a_space(housing: Pen) -> bool | Because:
    if housing.stacked or housing.spaces is None:
        return housing.stacked
    counts = (getattr(housing, name) for name in ("blues", "reds", "greens", "purples", "others", "unnamed"))
    crowded = any(total > housing.spaces for total in accumulate(counts))
    return crowded and Because(f"The enclosure has room for only {count(housing.spaces, 'dinosaur')}.")


@pen.forbids(_ONE_COLOR)
def colors_do_not_mix(housing: Pen) -> bool:
    return housing.mixes


@pen.forbids("A purple dinosaur cannot share an enclosure with dinosaurs of another color.")
def a_purple_shares_with_no_other_color(housing: Pen) -> bool:
    return housing.purples > 0 and housing.mixes


@pen.leaves_open(
    "A mixed enclosure: it is unclear whether mixing colors is simply not allowed, or can be done and makes the "
    "misplaced dinosaurs escape.",
    readings=["The arrangement is simply not allowed.", "It can be made, and the misplaced dinosaurs escape."],
    overrides=[colors_do_not_mix, a_purple_shares_with_no_other_color],
)
def the_fate_of_a_mixed_pen_is_unsettled(housing: Pen) -> bool:
    return housing.asks_outcome and housing.mixes


@pen.leaves_open(
    "Purples together: it is unclear whether two purple dinosaurs may share an enclosure, being one color but "
    "different species.",
    readings=["They may, as they are one color.", "They may not, as they are different species."],
)
def purples_together_are_unsettled(housing: Pen) -> bool:
    return housing.purples > 1 and not housing.divided


class Spot(Facts):
    purple = Flag("The dinosaur is purple", "Is the dinosaur purple?")
    closed = Flag("The area is closed on all sides", "Is the area closed on all sides, by barriers or natural borders?")
    natural = Flag("Walls, water, rivers or mountains form part of the border", usual=False)
    breached = Flag("An escaping herbivore opened it this round", usual=False)
    ranch_full = Flag("The ranch has no vacant space", usual=False)


spot = Check("enclosure", "Keep a dinosaur from escaping", Spot, topic=topics.RANCH)


@spot.allows(
    "An enclosure, or pen, is an area of the ranch that is closed on all sides by barriers and natural borders."
)
def a_closed_area_is_an_enclosure(place: Spot) -> bool:
    return place.closed


@spot.allows(
    "The walls, water, rivers and mountains printed on the ranch mat are natural borders, and count as barriers "
    "for an enclosure."
)
def natural_borders_count(place: Spot) -> bool:
    return place.natural and place.closed


@spot.forbids(_STRAYS)
def an_unenclosed_dinosaur_escapes(place: Spot) -> bool:
    return not place.closed


@spot.allows(
    "A purple dinosaur needs no enclosure: it may stand on an unfenced space and does not escape.",
    overrides=an_unenclosed_dinosaur_escapes,
)
def a_purple_needs_no_enclosure(place: Spot) -> bool:
    return place.purple


@spot.allows(
    "If the lost barrier opens an enclosure, the other dinosaurs in that enclosure stay and do not escape.",
    overrides=an_unenclosed_dinosaur_escapes,
)
def a_breach_lets_nobody_else_out(place: Spot) -> bool:
    return place.breached


@spot.forbids(_ONE_A_SPACE)
def a_full_ranch_takes_no_more(place: Spot) -> bool:
    return place.ranch_full and not place.purple


@spot.leaves_open(
    "A purple with no space: it is unclear whether a purple dinosaur escapes from a full ranch, or must displace "
    "another dinosaur.",
    readings=["The purple dinosaur escapes.", "It must displace another dinosaur."],
)
def a_purple_with_no_space_is_unsettled(place: Spot) -> bool:
    return place.ranch_full and place.purple


class Strays(Herd):
    room = Number("Vacant enclosed spaces that suit them", "How many enclosed spaces are there for them?", high=36)
    breached = Flag("An escaping herbivore opened their enclosure this round", usual=False)


strays = Check("strays", "Count the dinosaurs left outside", Strays, topic=topics.RANCH)


@strays.computes(_STRAYS)
def those_without_room_escape(left: Strays) -> Result:
    needing = sum(number for color, number in left.colors() if color != "purple")
    gone = max(needing - left.room, 0) if needing else 0
    purples = " Purple dinosaurs need no enclosure." if left.purples else ""
    return Result(gone, f"Of {count(needing, 'dinosaur')} in need of an enclosure, {gone} will escape.{purples}")


@strays.computes(
    "If the lost barrier opens an enclosure, the other dinosaurs in that enclosure stay and do not escape.",
    overrides=those_without_room_escape,
)
def none_escapes_through_a_breach(left: Strays) -> Result | None:
    return Result(0, "None of them escapes.") if left.breached else None


CHECKS = [pen, spot, strays]
