"""Research cards: taking them, using their abilities, and losing them with their purple dinosaurs."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import Where
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, Result

DRAWN = 3
_TAKE_ONE = "A research action lets you take 1 face-up research card from the row."
_DRAW_THREE = (
    "Instead of taking a face-up card, you may draw 3 cards from the top of the research deck and keep 1 of them."
)
_THE_REST = (
    "The 2 drawn cards that you do not keep are not discarded: they go face up at the end of the research row, "
    "where later actions can take them."
)


class Pile(StrEnum):
    ROW = "the face-up row"
    DECK = "the deck"
    BOTH = "both the row and the deck"
    DISCARDS = "the discard pile"


class Rest(StrEnum):
    ROW = "to the end of the row"
    ELSEWHERE = "somewhere else"


class Study(Facts):
    pile = Choice(Pile, "You take from", "Do you take a face-up card, or draw from the deck?")
    drawn = Number("Cards drawn", "How many cards do you draw?", low=1, high=20, usual=DRAWN)
    kept = Number("Cards kept", "How many cards do you keep?", high=20, usual=1)
    rest = Choice(Rest, "The other drawn cards go", "Where do the other drawn cards go?", usual=Rest.ROW)
    count_row = Flag("Count the cards in the row afterwards", usual=False)
    in_row = Number("Cards in the row before", "How many cards were in the row?", high=20, usual=3)


study = Check("research", "Take a research card", Study, topic=topics.CARDS)


@study.allows(_TAKE_ONE)
def a_face_up_card_may_be_taken(action: Study) -> bool:
    return action.pile is Pile.ROW


@study.allows(_DRAW_THREE)
def three_may_be_drawn_instead(action: Study) -> bool:
    return action.pile is Pile.DECK


@study.forbids(_TAKE_ONE)
def an_action_gives_one_card(action: Study) -> bool | Because:
    wrong = action.kept != 1 or action.pile in (Pile.BOTH, Pile.DISCARDS)
    return wrong and Because("A research action gives exactly 1 card, from either the row or the deck.")


@study.forbids(_DRAW_THREE)
def three_are_drawn_and_one_is_kept(action: Study) -> bool:
    return action.pile is Pile.DECK and (action.drawn != DRAWN or action.kept != 1)


@study.forbids(_THE_REST)
def the_others_join_the_row(action: Study) -> bool:
    return action.rest is Rest.ELSEWHERE


@study.computes(_THE_REST)
def the_row_grows_or_shrinks(action: Study) -> Result | None:
    if not action.count_row:
        return None
    sign, after = ("+ 2", action.in_row + 2) if action.pile is Pile.DECK else ("− 1", max(action.in_row - 1, 0))
    return Result(after, f"The row then holds {action.in_row} {sign} = {after} cards.")


class Kind(StrEnum):
    SCIENCE = "science"
    GENETIC = "genetic (purple dinosaur)"


class Use(StrEnum):
    ABILITY = "use its ability"
    TAKE_PURPLE = "take its pictured purple dinosaur"
    OTHER_PURPLE = "take another purple dinosaur"


class Ability(Facts):
    kind = Choice(Kind, "Kind of card", "Is it a science card or a genetic card?")
    plan = Choice(Use, "You want to", "What do you want from the card?", usual=Use.ABILITY)
    purple_in = Choice(Where, "Its purple dinosaur is in", "Is its dinosaur in your ranch or in your holding area?")
    gone = Flag("Its purple dinosaur has escaped, is escaping or was spent", usual=False)


ability = Check("ability", "Use a research card", Ability, topic=topics.CARDS)
_PICTURED = (
    "A research card with the genetic (DNA) symbol gives you the purple dinosaur pictured on it, which goes to "
    "your holding area."
)
_IN_RANCH = (
    "The ability of a genetic card works only while its purple dinosaur is in your ranch, not while it is in your "
    "holding area."
)


@ability.allows("A research card with the science symbol gives you the ongoing ability that is printed on it.")
def science_always_works(card: Ability) -> bool:
    return card.plan is Use.ABILITY and card.kind is Kind.SCIENCE


@ability.allows(_IN_RANCH)
def a_purple_works_in_the_ranch(card: Ability) -> bool:
    return card.plan is Use.ABILITY and card.kind is Kind.GENETIC


@ability.forbids(_IN_RANCH)
def a_purple_works_nowhere_else(card: Ability) -> bool:
    return (
        card.plan is Use.ABILITY and card.kind is Kind.GENETIC and not card.gone and card.purple_in is not Where.RANCH
    )


@ability.forbids("When an omnivore escapes, you lose its ability at once, before the penalty.")
def an_ability_leaves_with_its_purple(card: Ability) -> bool:
    return card.plan is Use.ABILITY and card.kind is Kind.GENETIC and card.gone


@ability.allows(_PICTURED)
def a_genetic_card_brings_its_purple(card: Ability) -> bool:
    return card.plan is Use.TAKE_PURPLE and card.kind is Kind.GENETIC


@ability.forbids(_PICTURED)
def no_other_purple_is_gained(card: Ability) -> bool:
    return card.plan is Use.OTHER_PURPLE or (card.plan is Use.TAKE_PURPLE and card.kind is Kind.SCIENCE)


class Fate(StrEnum):
    CONTRACT = "spent on a contract"
    OMNIVORE_ESCAPE = "escaped as an omnivore"
    OTHER = "was eaten, paid as a cost, or escaped as no omnivore"


class LostPurple(Facts):
    fate = Choice(Fate, "The purple dinosaur", "How did you lose the purple dinosaur? If it escaped, what did it eat?")


lost = Check("purple_card", "Keep the card of a lost purple", LostPurple, topic=topics.CARDS)


@lost.forbids("When you spend a purple dinosaur on a contract, you must discard its research card too.")
def the_card_goes_with_the_contract(purple: LostPurple) -> bool:
    return purple.fate is Fate.CONTRACT


@lost.forbids("The escaped omnivore returns to the supply, and its research card is discarded.")
def the_card_goes_with_the_omnivore(purple: LostPurple) -> bool:
    return purple.fate is Fate.OMNIVORE_ESCAPE


@lost.leaves_open(
    "Losing a purple in another way: it is unclear whether its research card is discarded when a purple is eaten, "
    "is paid as a cost, or escapes without being an omnivore.",
    readings=["The card goes whenever its dinosaur does.", "It goes only for a contract or an escaped omnivore."],
)
def other_losses_are_unsettled(purple: LostPurple) -> bool:
    return purple.fate is Fate.OTHER


CHECKS = [study, ability, lost]
