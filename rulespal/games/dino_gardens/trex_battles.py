"""A battle with Terrible T-Rex, and the award for beating him."""

from rulespal.games.dino_gardens.fights import LOSS, Asked, Fight, Outcome, compare, figure_of_totals, health_after
from rulespal.games.dino_gardens.health import LIMITS
from rulespal.games.dino_gardens.silences import left_open
from rulespal.pack import Because, Check, Facts, Flag, Number, Result

BONUS, AWARDS = 5, 3


class TrexBattle(Fight):
    adds_number = Flag("You add your Battle number", "Do you add your Battle number?").optional()
    takes_award = Flag("You take an award", "Do you take a T-Rex award?").optional()
    trex_leaves = Flag("T-Rex returns to his island", "Does T-Rex go back to his island?").optional()
    trex_takes_hat = Flag("T-Rex takes the hat", "Does T-Rex take the hat with him?").optional()

    def disputed(self) -> tuple[object, ...]:
        return *super().disputed(), self.adds_number, self.takes_award, self.trex_leaves, self.trex_takes_hat


trex_battle = Check("trex_battle", "Fight T-Rex", TrexBattle, topic="Terrible T-Rex")
TREX_ROLL = "T-Rex rolls the die 3 times and adds 5 to the sum."
DEFENDERS_ROLL = "Against T-Rex the defender rolls the die 3 times and adds nothing: its Battle number does not count."
TIES_ARE_HIS = "The higher total wins a battle with T-Rex, and T-Rex wins a tie."
BEATEN = "A Dino that T-Rex beats goes home and loses 10 health."
PIECE_LOST = "If T-Rex wins, the seed or plant that was fought over is removed from the board."
RETREAT = "If T-Rex loses, he goes back to his island without the hat."
VICTOR = "A Dino that beats T-Rex stays where it is and loses no health."
HOME_WITH_HAT = "After a win T-Rex takes his hat and goes back to his island to tap dance."
AWARD = (
    'A Dino that beats T-Rex takes an "I defeated Terrible T-Rex" award, and keeps it at home for a bonus in the final '
    "score."
)


@trex_battle.step(TREX_ROLL)
def trex_rolls_plus_five(fight: TrexBattle) -> tuple[int, str]:
    if fight.rival_total is not None:
        return fight.rival_total, f"T-Rex: {fight.rival_total}"
    total = fight.rival_rolls.total + BONUS
    return total, f"T-Rex: {fight.rival_rolls} + {BONUS} = {total}"


@trex_battle.step(DEFENDERS_ROLL)
def the_defender_rolls_bare(fight: TrexBattle) -> tuple[int, str]:
    if fight.total is not None:
        return fight.total, f"The defender: {fight.total}"
    rolls = fight.rolls
    return rolls.total, f"The defender: {f'{rolls} = ' if rolls.dice else ''}{rolls.total}, with no Battle number"


@trex_battle.step(TIES_ARE_HIS)
def the_dino_needs_more(fight: TrexBattle) -> tuple[bool, str]:
    """Whether the Dino wins."""
    if fight.outcome:
        return fight.outcome is Outcome.WIN, "A tie goes to T-Rex" if fight.outcome is Outcome.TIE else ""
    trex, dino = trex_rolls_plus_five(fight), the_defender_rolls_bare(fight)
    said = {Outcome.WIN: "the defender wins", Outcome.LOSS: "T-Rex wins", Outcome.TIE: "a tie goes to T-Rex"}
    return dino > trex, f"{dino} against {trex}: {said[compare(dino, trex)]}"


@trex_battle.step(BEATEN)
def only_beating_him_is_painless(fight: TrexBattle) -> tuple[int, str]:
    hurt = not the_dino_needs_more(fight)
    return health_after(fight.health, hurt)


@trex_battle.computes(TIES_ARE_HIS)
def trex_wins_or_loses(fight: TrexBattle) -> Result | None:
    if fight.asked is not Asked.WINNER or fight.is_disputed():
        return None
    if the_dino_needs_more(fight):
        return Result("The defender", "The defender wins, stays put and places the hat. T-Rex goes back to his island.")
    return Result("T-Rex", "T-Rex wins. The piece is removed, and the defender goes home and loses 10 health.")


@trex_battle.computes(TREX_ROLL)
def the_rolls_against_trex_add_up(fight: TrexBattle) -> Result | None:
    if fight.asked is Asked.RIVAL_TOTAL:
        return Result(total := trex_rolls_plus_five(fight), f"T-Rex scores {total}.")
    if fight.asked is Asked.NEEDED:
        return Result(needed := trex_rolls_plus_five(fight) + 1, f"You need {needed} or more, as T-Rex wins a tie.")
    if fight.asked in (Asked.MARGIN, Asked.WINNING_TOTAL):
        return figure_of_totals(fight.asked, the_defender_rolls_bare(fight), trex_rolls_plus_five(fight))
    return None


@trex_battle.computes(DEFENDERS_ROLL)
def the_defenders_rolls_add_up(fight: TrexBattle) -> Result | None:
    if fight.asked is not Asked.TOTAL:
        return None
    return Result(total := the_defender_rolls_bare(fight), f"The defender scores {total}.")


@trex_battle.computes(LIMITS)
def trex_moves_the_meter(fight: TrexBattle) -> Result | None:
    if fight.asked is Asked.DAMAGE:
        damage = 0 if the_dino_needs_more(fight) else LOSS
        return Result(damage, f"The defender loses {damage or 'no'} health.")
    if fight.asked is not Asked.HEALTH:
        return None
    return Result(after := only_beating_him_is_painless(fight), f"The defender ends on {after} health.")


@trex_battle.allows(f"{RETREAT} The other Dinos cheer. {VICTOR}")
def a_win_over_trex_stands(fight: TrexBattle) -> bool:
    return fight.is_disputed() and the_dino_needs_more(fight)


@trex_battle.allows(f"{PIECE_LOST} {BEATEN} {HOME_WITH_HAT}")
def a_loss_to_trex_stands(fight: TrexBattle) -> bool:
    return fight.is_disputed() and not the_dino_needs_more(fight)


@trex_battle.forbids(TIES_ARE_HIS)
def trex_wins_ties(fight: TrexBattle) -> bool | Because:
    if fight.rerolls or fight.claims is Outcome.TIE:
        return True
    if fight.claims is None or (won := the_dino_needs_more(fight)) == (fight.claims is Outcome.WIN):
        return False
    return Because("The defender wins." if won else "T-Rex wins.")


@trex_battle.forbids(DEFENDERS_ROLL)
def nothing_is_added_against_trex(fight: TrexBattle) -> bool:
    return bool(fight.adds_number)


@trex_battle.forbids(BEATEN)
def losing_to_trex_costs_ten(fight: TrexBattle) -> bool:
    return fight.penalty not in (None, LOSS)


@trex_battle.forbids(BEATEN)
def the_beaten_dino_goes_home_hurt(fight: TrexBattle) -> bool:
    return False in (fight.goes_home, fight.loses_health) and not the_dino_needs_more(fight)


@trex_battle.forbids(VICTOR)
def the_victor_stays_unhurt(fight: TrexBattle) -> bool:
    return True in (fight.goes_home, fight.loses_health) and the_dino_needs_more(fight)


@trex_battle.forbids(PIECE_LOST)
def the_piece_falls_with_its_owner(fight: TrexBattle) -> bool:
    return fight.has_piece is not None and fight.has_piece != the_dino_needs_more(fight)


@trex_battle.forbids(HOME_WITH_HAT)
def trex_leaves_with_his_hat(fight: TrexBattle) -> bool:
    return False in (fight.trex_leaves, fight.trex_takes_hat) and not the_dino_needs_more(fight)


@trex_battle.forbids(RETREAT)
def trex_leaves_without_his_hat(fight: TrexBattle) -> bool:
    return (fight.trex_leaves is False or bool(fight.trex_takes_hat)) and the_dino_needs_more(fight)


@trex_battle.forbids(AWARD)
def awards_are_for_winners(fight: TrexBattle) -> bool:
    return bool(fight.takes_award) and not the_dino_needs_more(fight)


class Award(Facts):
    earlier_wins = Number("Earlier wins over T-Rex", "How many Dinos beat T-Rex before this one?", high=12)
    has_one = Flag("Has an award already", "Does this Dino have an award already?", usual=False)


award = Check("award", "Take a T-Rex award", Award, topic="Terrible T-Rex")


@award.allows(AWARD)
def beating_trex_earns_an_award(win: Award) -> bool:
    return True


@award.forbids("Only the first 3 Dinos to beat T-Rex get the award bonus.", overrides=beating_trex_earns_an_award)
def only_three_get_an_award(win: Award) -> bool:
    return win.earlier_wins >= AWARDS


@left_open(award, "repeat_awards")
def one_dino_may_not_get_two(win: Award) -> bool:
    return win.has_one
