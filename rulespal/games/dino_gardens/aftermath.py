"""What follows a battle, once its result is known."""

from rulespal.games.dino_gardens.battle_setup import AT_HOME
from rulespal.games.dino_gardens.battles import LOSER
from rulespal.games.dino_gardens.cut_short import BATTLE_ENDS_TURN
from rulespal.games.dino_gardens.fights import LOSS, Outcome, outcome_fact
from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.trex_battles import BEATEN, TIES_ARE_HIS
from rulespal.pack import Check, Facts, Flag, Number

AWARDS = 3


class Aftermath(Facts):
    outcome = outcome_fact()
    goes_home = Flag("The player goes home", "Does the player's Dino go home after the battle?").optional()
    loses_health = Flag("The player loses health", "Does the player's Dino lose health for the battle?").optional()
    has_piece = Flag("The player has the piece", "Does the player end up with the seed or plant?").optional()
    rerolls = Flag("The battle is rolled again", "Is the battle rolled again?", usual=False)
    health_lost = Number("Health lost", "How much health is taken off a Dino for the battle?", high=100).optional()

    def misprices(self) -> bool:
        return self.health_lost not in (None, 0, LOSS)


class AfterBattle(Aftermath):
    attacking = Flag("The player attacked", "Was the player the attacker?")
    rival_goes_home = Flag("The opponent goes home", "Does the opponent's Dino go home after the battle?").optional()
    rival_loses_health = Flag("The opponent loses health", "Does the opponent lose health for the battle?").optional()
    splits_piece = Flag("The piece is split", "Does only part of the seed or plant change hands?", usual=False)
    gains_health = Flag("The winner gains health", "Does the winner gain health for the battle?", usual=False)
    keeps_moving = Flag("The attacker moves on", "Does the attacker keep moving after the battle?", usual=False)
    leaves_home = Flag(
        "A defender leaves home", "Does a defender who fought from home come onto the board?", usual=False
    )


after_battle = Check(
    "after_battle",
    "After a Dino Battle",
    AfterBattle,
    topic="Dino Battles",
    question="May this happen after a won, lost or tied Dino Battle?",
)
WINNER = "The winner of a battle stays where it is, and its health does not change."
TIE = (
    "If a battle between two Dinos is a tie, nobody wins and both Dinos go home. In a tie both Dinos lose 10 health. "
    "After a tie the seed or plant stays with its owner."
)
SPOILS = "An attacker who wins takes over the whole seed or plant, and marks it with a hex tile of its own color."


@after_battle.allows(TIE)
def a_tie_plays_out_as_claimed(fight: AfterBattle) -> bool:
    return fight.outcome is Outcome.TIE


@after_battle.allows(f"{WINNER} {LOSER} {SPOILS}")
def the_result_stands(fight: AfterBattle) -> bool:
    return fight.outcome is not Outcome.TIE


@after_battle.forbids(WINNER)
def the_winner_stays_unhurt(fight: AfterBattle) -> bool:
    return fight.outcome is Outcome.WIN and bool(fight.goes_home or fight.loses_health)


@after_battle.forbids(WINNER)
def a_winning_opponent_stays_unhurt(fight: AfterBattle) -> bool:
    return fight.outcome is Outcome.LOSS and bool(fight.rival_goes_home or fight.rival_loses_health)


@after_battle.forbids(WINNER)
def a_win_heals_nobody(fight: AfterBattle) -> bool:
    return fight.gains_health


@after_battle.forbids(LOSER)
def the_loser_goes_home_hurt(fight: AfterBattle) -> bool:
    return fight.outcome is Outcome.LOSS and False in (fight.goes_home, fight.loses_health)


@after_battle.forbids(LOSER)
def a_losing_opponent_goes_home_hurt(fight: AfterBattle) -> bool:
    return fight.outcome is Outcome.WIN and False in (fight.rival_goes_home, fight.rival_loses_health)


@after_battle.forbids(LOSER)
def a_battle_costs_ten_health(fight: AfterBattle) -> bool:
    return fight.misprices()


@after_battle.forbids(TIE)
def a_tie_sends_both_home_hurt(fight: AfterBattle) -> bool:
    fates = fight.goes_home, fight.loses_health, fight.rival_goes_home, fight.rival_loses_health
    return fight.outcome is Outcome.TIE and False in fates


@after_battle.forbids(TIE)
def a_battle_is_rolled_once(fight: AfterBattle) -> bool:
    return fight.rerolls


@after_battle.forbids(TIE)
def a_tie_changes_no_owner(fight: AfterBattle) -> bool:
    return fight.outcome is Outcome.TIE and fight.has_piece is not None and fight.has_piece == fight.attacking


@after_battle.forbids(f"{SPOILS} The piece is then part of the attacker's garden. A defender who wins keeps the piece.")
def the_piece_goes_to_the_winner(fight: AfterBattle) -> bool:
    if fight.has_piece is None or fight.outcome is Outcome.TIE:
        return False
    return fight.has_piece != (fight.outcome is Outcome.WIN)


@after_battle.forbids(SPOILS)
def a_piece_is_won_whole(fight: AfterBattle) -> bool:
    return fight.splits_piece


@after_battle.forbids(BATTLE_ENDS_TURN)
def nobody_moves_on_after_a_battle(fight: AfterBattle) -> bool:
    return fight.keeps_moving


@after_battle.forbids(AT_HOME)
def a_battle_brings_nobody_from_home(fight: AfterBattle) -> bool:
    return fight.leaves_home


class AfterTrex(Aftermath):
    trex_leaves = Flag("T-Rex returns to his island", "Does T-Rex go back to his island?").optional()
    trex_takes_hat = Flag("T-Rex takes the hat", "Does T-Rex take the hat with him?").optional()
    takes_award = Flag("The player takes an award", "Does the player take a T-Rex award?", usual=False)

    def won(self) -> bool:
        return self.outcome is Outcome.WIN


after_trex = Check(
    "after_trex",
    "After a battle with T-Rex",
    AfterTrex,
    topic="Terrible T-Rex",
    question="May this happen after beating, tying or losing to T-Rex?",
)
PIECE_LOST = "If T-Rex wins, the seed or plant that was fought over is removed from the board."
RETREAT = "If T-Rex loses, he goes back to his island without the hat."
VICTOR = "A Dino that beats T-Rex stays where it is and loses no health."
HOME_WITH_HAT = "After a win T-Rex takes his hat and goes back to his island to tap dance."
AWARD = (
    'A Dino that beats T-Rex takes an "I defeated Terrible T-Rex" award, and keeps it at home for a bonus in the final '
    "score."
)


@after_trex.allows(f"{RETREAT} The other Dinos cheer. {VICTOR}")
def a_win_over_trex_stands(fight: AfterTrex) -> bool:
    return fight.won()


@after_trex.allows(f"{PIECE_LOST} {BEATEN} {HOME_WITH_HAT}")
def a_loss_to_trex_stands(fight: AfterTrex) -> bool:
    return not fight.won()


@after_trex.forbids(TIES_ARE_HIS)
def trex_is_fought_once(fight: AfterTrex) -> bool:
    return fight.rerolls


@after_trex.forbids(BEATEN)
def the_beaten_dino_goes_home_hurt(fight: AfterTrex) -> bool:
    return False in (fight.goes_home, fight.loses_health) and not fight.won()


@after_trex.forbids(BEATEN)
def trex_costs_ten_health(fight: AfterTrex) -> bool:
    return fight.misprices()


@after_trex.forbids(VICTOR)
def the_victor_stays_unhurt(fight: AfterTrex) -> bool:
    return True in (fight.goes_home, fight.loses_health) and fight.won()


@after_trex.forbids(PIECE_LOST)
def the_piece_falls_with_its_owner(fight: AfterTrex) -> bool:
    return fight.has_piece is not None and fight.has_piece != fight.won()


@after_trex.forbids(HOME_WITH_HAT)
def trex_leaves_with_his_hat(fight: AfterTrex) -> bool:
    return False in (fight.trex_leaves, fight.trex_takes_hat) and not fight.won()


@after_trex.forbids(RETREAT)
def trex_leaves_without_his_hat(fight: AfterTrex) -> bool:
    return (fight.trex_leaves is False or bool(fight.trex_takes_hat)) and fight.won()


@after_trex.forbids(AWARD)
def awards_are_for_winners(fight: AfterTrex) -> bool:
    return fight.takes_award and not fight.won()


class Award(Facts):
    earlier_wins = Number("Earlier wins over T-Rex", "How many other Dinos beat T-Rex before the player?", high=12)
    has_one = Flag("Has an award already", "Does the player already have a T-Rex award?", usual=False)


award = Check(
    "award",
    "Take a T-Rex award",
    Award,
    topic="Terrible T-Rex",
    question="Is an award still available to this Dino for beating T-Rex?",
)


@award.allows(AWARD)
def beating_trex_earns_an_award(win: Award) -> bool:
    return True


@award.forbids("Only the first 3 Dinos to beat T-Rex get the award bonus.", overrides=beating_trex_earns_an_award)
def only_three_get_an_award(win: Award) -> bool:
    return win.earlier_wins >= AWARDS


@left_open(award, "repeat_awards")
def one_dino_may_not_get_two(win: Award) -> bool:
    return win.has_one
