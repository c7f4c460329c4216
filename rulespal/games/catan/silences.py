"""What the base game's rules do not settle."""

from enum import StrEnum

from rulespal.pack import Check, Choice, Facts


class Topic(StrEnum):
    EXPANSION = "an expansion"
    PLAYER_COUNT = "2, 5 or 6 players"
    HOUSE_RULE = "a house or tournament rule"
    COCKED_DIE = "a cocked or fallen die"
    TAKE_BACK = "taking a move back"
    FORGOTTEN = "resources that were not collected"
    PROMISE = "a promise about later turns"
    TIME_LIMIT = "a time limit"
    LEAVER = "a player who leaves"
    TIEBREAK = "a tie for the start or a place"
    COUNTING = "counting the bank or the deck"


class Point(Facts):
    topic = Choice(Topic, "Topic", "What is the question about?")


open_point = Check("open_point", "Expansions and open points", Point, topic="At the table")


def _silent(topic: Topic, quote: str, *readings: str) -> None:
    def applies(point: Point) -> bool:
        return point.topic is topic

    applies.__name__ = f"silent_on_{topic.name.lower()}"
    open_point.leaves_open(quote, readings=readings)(applies)


_silent(Topic.EXPANSION, "Expansions and other editions are not covered")
_silent(
    Topic.PLAYER_COUNT,
    "The extension for 5 or 6 players, with its special building phase, is not covered, and neither is a game for 2.",
)
_silent(
    Topic.HOUSE_RULE,
    "House rules and tournament rules are not covered, such as a friendly robber or a reroll of early sevens.",
)
_silent(
    Topic.COCKED_DIE,
    "It is open whether a die that lands cocked or off the table is rolled again, or stands.",
    "Roll again.",
    "The roll stands.",
)
_silent(
    Topic.TAKE_BACK,
    "It is open whether a move or a trade may be taken back, or a mistake mended later.",
    "Undo it if nothing has happened since.",
    "What is done stands.",
)
_silent(
    Topic.FORGOTTEN,
    "It is open whether a player who forgot to collect resources may take them later, or loses them.",
    "The player takes them late.",
    "They are lost once the next player rolls.",
)
_silent(
    Topic.PROMISE,
    "It is open whether a promise about later turns binds a player, or may be broken.",
    "A promise must be kept.",
    "Only the cards traded now count.",
)
_silent(
    Topic.TIME_LIMIT,
    "It is open whether a turn has a time limit, or may last as long as the player likes.",
    "Agree on a limit.",
    "There is no limit.",
)
_silent(
    Topic.LEAVER,
    "It is open what becomes of the pieces and cards of a player who leaves the game.",
    "The pieces stay, and the cards go to the bank.",
    "The pieces are removed too.",
)
_silent(
    Topic.TIEBREAK,
    "It is open how a tie is settled in the roll for starting player, for second place, or in a game that is stopped "
    "early.",
    "The tied players roll for it.",
    "A tied place is shared.",
)
_silent(
    Topic.COUNTING,
    "It is open whether players may count the cards in the bank or the deck, or keep notes.",
    "Anybody may count them.",
    "Nobody touches the stacks.",
)
