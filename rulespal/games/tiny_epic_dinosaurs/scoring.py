"""Final scores, and who wins."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

_MOST = 200
_CONTRACTS = "Each completed contract, public or private, scores the victory points printed on it."
_RESEARCH = "Each research card that you still own scores the victory points printed in its bottom corner."
_RANCH = "Each dinosaur in your ranch scores the victory points that your player mat lists for its type."
_HOLDING = "Dinosaurs in your holding area score 0 points."
_UNFINISHED = "A contract that is not completed scores nothing."


def _points(label: str) -> Number:
    return Number(f"Points of {label}", f"How many points are {label} worth?", high=_MOST)


class Sheet(Facts):
    contracts = _points("your completed contracts")
    research = _points("the research cards that you still own")
    ranch = _points("the dinosaurs in your ranch")
    contract_count = Number("Further completed contracts of one value", high=20, usual=0)
    contract_each = Number("Points for each of those contracts", "What is each of them worth?", high=30)
    research_count = Number("Further research cards of one value", high=20, usual=0)
    research_each = Number("Points for each of those cards", "What is each of them worth?", high=20)
    ranch_count = Number("Further ranch dinosaurs of one type", high=36, usual=0)
    ranch_each = Number("Points for each of those", "What does your mat list for each of them?", high=20)
    second_count = Number("Further ranch dinosaurs of a second type", high=36, usual=0)
    second_each = Number("Points for each of the second type", "What does your mat list for each of them?", high=20)
    third_count = Number("Further ranch dinosaurs of a third type", high=36, usual=0)
    third_each = Number("Points for each of the third type", "What does your mat list for each of them?", high=20)
    holding = Number("Points of dinosaurs in your holding area", high=_MOST, usual=0)
    unfinished = Number("Points of contracts that you did not complete", high=_MOST, usual=0)
    claimed = Claim(high=3 * _MOST)

    def add_up(self, label: str, stated: int, *groups: str) -> tuple[int, str]:
        """Points that were given outright, plus each group that was given as a count and a value."""
        counts = {group: getattr(self, f"{group}_count") for group in groups}
        products = [(number, getattr(self, f"{group}_each")) for group, number in counts.items() if number]
        total = stated + sum(number * each for number, each in products)
        terms = [str(stated)] * bool(stated) + [f"{number} × {each}" for number, each in products]
        return total, f"{label}: {' + '.join(terms) + ' = ' if products else ''}{total}"


sheet = Check("score", "Add up a final score", Sheet, topic=topics.SCORING)


@sheet.step(_CONTRACTS)
def score_contracts(player: Sheet) -> tuple[int, str]:
    return player.add_up("Completed contracts", player.contracts, "contract")


@sheet.step(_RESEARCH)
def score_research(player: Sheet) -> tuple[int, str]:
    return player.add_up("Research cards", player.research, "research")


@sheet.step(_RANCH)
def score_the_ranch(player: Sheet) -> tuple[int, str]:
    return player.add_up("Dinosaurs in the ranch", player.ranch, "ranch", "second", "third")


@sheet.step(_HOLDING)
def score_the_holding_area(player: Sheet) -> tuple[int, str]:
    return 0, f"Holding area: 0, not {player.holding}" if player.holding else ""


@sheet.step(_UNFINISHED)
def score_unfinished_contracts(player: Sheet) -> tuple[int, str]:
    return 0, f"Contracts not completed: 0, not {player.unfinished}" if player.unfinished else ""


@sheet.computes(
    "Your final score is the sum of your completed contracts, your research cards and the dinosaurs in your ranch."
)
def three_things_score(player: Sheet) -> Result:
    parts = [score_contracts(player), score_research(player), score_the_ranch(player)]
    total = sum(parts) + score_the_holding_area(player) + score_unfinished_contracts(player)
    return Result(total, f"You score {' + '.join(map(str, parts))} = {count(total, 'point')}.")


class Item(StrEnum):
    CONTRACT = "a completed contract"
    UNFINISHED = "a contract that I did not complete"
    RESEARCH = "a research card that I still own"
    LOST_RESEARCH = "a research card that I discarded"
    RANCH = "a dinosaur in my ranch"
    PURPLE = "a purple dinosaur, on top of its card"
    HOLDING = "a dinosaur in my holding area"
    LEFTOVERS = "leftover resources or barriers"


class Tally(Facts):
    item = Choice(Item, "You want points for", "What do you want to score, and where is it?")


tally = Check("scorable", "What scores points", Tally, topic=topics.SCORING)


@tally.allows(_CONTRACTS)
def completed_contracts_score(player: Tally) -> bool:
    return player.item is Item.CONTRACT


@tally.forbids(_UNFINISHED)
def unfinished_contracts_do_not(player: Tally) -> bool:
    return player.item is Item.UNFINISHED


@tally.allows(_RESEARCH)
def owned_research_scores(player: Tally) -> bool:
    return player.item is Item.RESEARCH


@tally.forbids(_RESEARCH)
def discarded_research_does_not(player: Tally) -> bool:
    return player.item is Item.LOST_RESEARCH


@tally.allows(_RANCH)
def ranch_dinosaurs_score(player: Tally) -> bool:
    return player.item is Item.RANCH


@tally.forbids(_HOLDING)
def held_dinosaurs_do_not(player: Tally) -> bool:
    return player.item is Item.HOLDING


@tally.leaves_open(
    "Scoring a purple: it is unclear whether a purple dinosaur scores only through its card, or as a ranch "
    "dinosaur as well.",
    readings=["It scores only through its card.", "It scores as a ranch dinosaur as well."],
)
def scoring_a_purple_is_unsettled(player: Tally) -> bool:
    return player.item is Item.PURPLE


@tally.leaves_open("No points for leftover resources or barriers are mentioned.")
def leftovers_are_not_mentioned(player: Tally) -> bool:
    return player.item is Item.LEFTOVERS


class Claimed(StrEnum):
    WHO = "who wins"
    ME = "I win"
    RIVAL = "my opponent wins"
    OTHERWISE = "a tie is shared, or broken in another way"


class Finish(Facts):
    asked = Choice(Claimed, "Question or claim", "What do you want to know?", usual=Claimed.WHO)
    mine = Number("Your score", "What is your score?", high=3 * _MOST)
    theirs = Number("The best opponent's score", "What is your best opponent's score?", high=3 * _MOST)
    tied = Flag("You are tied for the lead", "Are the scores tied?", usual=False)
    earlier = Flag(
        "You are earlier in turn order",
        "Counting clockwise from whoever now holds the first player token, do you come before your opponent?",
    )

    @property
    def level(self) -> bool:
        return self.tied or self.mine == self.theirs

    @property
    def i_win(self) -> bool:
        return self.earlier if self.level else self.mine > self.theirs

    @property
    def upheld(self) -> bool:
        return self.asked is not Claimed.OTHERWISE and self.i_win == (self.asked is Claimed.ME)

    @property
    def outcome(self) -> str:
        return ("You win" if self.i_win else "Your opponent wins") + (" the tie." if self.level else " on points.")


finish = Check("winner", "Find the winner", Finish, topic=topics.SCORING)
_MOST_POINTS = "The player with the most victory points wins."
_TIE = (
    "In a tie, the winner is the tied player who is earliest in turn order, counting clockwise from whoever now "
    "holds the first player token."
)


@finish.computes(_MOST_POINTS)
def the_most_points_win(game: Finish) -> Result | None:
    return Result("you" if game.i_win else "opponent", game.outcome) if game.asked is Claimed.WHO else None


@finish.computes(_TIE, overrides=the_most_points_win)
def turn_order_breaks_a_tie(game: Finish) -> Result | None:
    return (
        Result("you" if game.i_win else "opponent", game.outcome) if game.asked is Claimed.WHO and game.level else None
    )


@finish.allows(_MOST_POINTS)
def the_leader_claims_the_win(game: Finish) -> bool | Because:
    return game.asked is not Claimed.WHO and game.upheld and not game.level and Because(game.outcome)


@finish.forbids(_MOST_POINTS)
def nobody_else_claims_the_win(game: Finish) -> bool | Because:
    return game.asked is not Claimed.WHO and not game.level and not game.upheld and Because(game.outcome)


@finish.allows(_TIE)
def the_earliest_claims_a_tie(game: Finish) -> bool | Because:
    return game.asked is not Claimed.WHO and game.upheld and game.level and Because(game.outcome)


@finish.forbids(_TIE)
def nothing_else_breaks_a_tie(game: Finish) -> bool:
    return game.asked is Claimed.OTHERWISE or (game.asked is not Claimed.WHO and game.level and not game.upheld)


CHECKS = [sheet, tally, finish]
