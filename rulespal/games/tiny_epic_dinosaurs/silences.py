"""What the source leaves out, and no other check reaches."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.pack import Check, Choice, Facts


class Topic(StrEnum):
    SOLO = "solo play"
    EXPANSIONS = "expansions and variants"
    ACTION_MATS = "the spaces on the action mats"
    SPACE_YIELDS = "what a space gives"
    SPACE_COSTS = "what research and contract spaces cost"
    RANCH_LAYOUT = "the layout of a ranch mat"
    SPECIES = "colors and species"
    OTHER_FOOD = "the food of other colors"
    DINO_POINTS = "the points of a dinosaur type"
    CONTRACT_TEXTS = "what a contract shows"
    CARD_TEXTS = "what a research card does"
    CARD_OVER_RULE = "a card against a rule"
    DIE_FACES = "the faces of the die"
    PIECE_COUNTS = "how many pieces there are"
    BARRIERS_OUT = "no barriers left in the supply"
    HAND_LIMITS = "limits on cards and the holding area"
    CONTRACT_PENALTY = "a penalty for an uncompleted contract"
    TRADING = "trading"
    RELEASING = "releasing a dinosaur"
    STARTING_INCOME = "the income of other ranch sides"
    BARRIER_OFFERS = "the offers of the barrier spaces"
    HOLDING_AT_END = "dinosaurs in the holding area at the end"


class Silence(Facts):
    topic = Choice(Topic, "Topic", "What is your question about?")


silence = Check("silence", "What the source leaves out", Silence, topic=topics.COURSE)


def _leave_open(topic: Topic, quote: str, *readings: str) -> None:
    def test(question: Silence) -> bool:
        return question.topic is topic

    test.__name__ = f"silent_on_{topic.name.lower()}"
    silence.leaves_open(quote, readings=readings)(test)


_leave_open(Topic.SOLO, "The solo rules are not explained, nor is any solo opponent.")
_leave_open(Topic.EXPANSIONS, "Expansions, promo cards, deluxe pieces and variants are not covered.")
_leave_open(
    Topic.ACTION_MATS,
    "The action mats are not listed in full: neither every space, nor how the sides differ, nor which player "
    "count uses which side.",
)
_leave_open(
    Topic.SPACE_YIELDS,
    "The amount that each resource space gives is not stated, nor which dinosaur types each market and free-range "
    "space shows.",
)
_leave_open(
    Topic.SPACE_COSTS,
    "The costs of the research spaces and the contract spaces are not stated, nor which spaces cost a dinosaur or "
    "a plant and a meat.",
)
_leave_open(
    Topic.RANCH_LAYOUT,
    "The layout of the ranch mats is not given: their size, printed resources, natural borders, dotted lines and "
    "openings.",
)
_leave_open(Topic.SPECIES, "The species of the red, blue, purple and fifth dinosaurs are not named.")
_leave_open(
    Topic.OTHER_FOOD,
    "How much a green dinosaur (velociraptor) eats is not stated, nor the food of the fifth color or of each "
    "purple dinosaur.",
)
_leave_open(Topic.DINO_POINTS, "How many victory points each type of dinosaur is worth is not stated.")
_leave_open(
    Topic.CONTRACT_TEXTS,
    "What each contract requires and is worth is not stated, nor how many contracts the decks hold.",
)
_leave_open(
    Topic.CARD_TEXTS,
    "The abilities, points and purple species of the individual research cards are not given, nor the size of the "
    "research deck.",
)
_leave_open(
    Topic.CARD_OVER_RULE,
    "Whether a research card's ability beats a general rule is not stated.",
    "The card wins.",
    "The rule wins.",
)
_leave_open(
    Topic.DIE_FACES,
    "How many net, egg and claw faces the wrangler die has is not stated, so the odds of a roll are unknown.",
)
_leave_open(
    Topic.PIECE_COUNTS, "How many dinosaurs of each type and how many barrier tokens come in the box is not stated."
)
_leave_open(
    Topic.BARRIERS_OUT,
    "What happens when the supply of barriers runs out is not stated.",
    "Nobody gains a barrier until one is returned, as with dinosaurs.",
    "Use something else in its place.",
)
_leave_open(
    Topic.HAND_LIMITS,
    "No limit is stated on how many research cards or contracts a player may have, or on how much the holding "
    "area can hold.",
)
_leave_open(Topic.CONTRACT_PENALTY, "No penalty for an uncompleted private contract is mentioned.")
_leave_open(Topic.TRADING, "Whether players may trade with each other or give things away is not stated.")
_leave_open(Topic.RELEASING, "Whether you may release a dinosaur from your ranch at will is not stated.")
_leave_open(
    Topic.STARTING_INCOME,
    "Starting income: it is unclear whether every ranch side gives the same starting income, or only the side "
    "that is demonstrated.",
    "Every side gives 5 plants, 3 meat and 1 supply.",
    "Only the demonstrated side does.",
)
_leave_open(
    Topic.BARRIER_OFFERS,
    "Barrier spaces: it is unclear whether each barrier space has one fixed offer, or each offers a choice of the two.",
    "Each space has one fixed offer.",
    "Each space offers a choice of the two.",
)
_leave_open(
    Topic.HOLDING_AT_END,
    "The holding area at the end: it is unclear whether the holding area is always emptied, or dinosaurs can be "
    "kept there until scoring.",
    "It is always emptied, unless a card says otherwise.",
    "Dinosaurs can be kept there.",
)

CHECKS = [silence]
