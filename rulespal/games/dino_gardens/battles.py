"""Dino Battles: the rolls, and what follows from them."""

from enum import StrEnum

from rulespal.games.dino_gardens.cut_short import BATTLE_ENDS_TURN
from rulespal.games.dino_gardens.fights import LOSS, Asked, Fight, Outcome, compare, figure_of_totals, health_after
from rulespal.games.dino_gardens.health import LIMITS
from rulespal.games.dino_gardens.table import HIGHEST_HEALTH, LOWEST_HEALTH, signed
from rulespal.pack import Because, Check, Choice, Flag, Number, Result


class Fighter(StrEnum):
    BRUNO = "Bruno"
    GABBY = "Gabby"
    ISABELLE = "Isabelle"
    PERRY = "Perry"
    STANLEY = "Stanley"
    ATTACKER = "the attacker"
    DEFENDER = "the defender"


class Battle(Fight):
    battle_number = Number("Your Battle number", "What Battle number does your Health meter show?", low=-15, high=15)
    rival_number = Number("Their Battle number", "What Battle number does their Health meter show?", low=-15, high=15)
    rival_health = Number("Their health before", "What was their health?", low=LOWEST_HEALTH, high=HIGHEST_HEALTH)
    fighter = Choice(Fighter, "Your side", "Who is on your side?").optional()
    rival = Choice(Fighter, "The other side", "Who is on the other side?").optional()
    attacking = Flag("You attacked", "Were you the attacker?")
    rival_goes_home = Flag("They go home", "Does the other Dino go home?").optional()
    rival_loses_health = Flag("They lose health", "Does the other Dino lose health?").optional()
    splits_piece = Flag("Only part of the piece changes hands", "Is the piece split up?").optional()
    gains_health = Flag("The winner gains health", "Does anyone gain health?").optional()
    keeps_moving = Flag("The attacker moves on", "Does the attacker move on afterwards?").optional()

    def disputed(self) -> tuple[object, ...]:
        rivals_fate = self.rival_goes_home, self.rival_loses_health
        return *super().disputed(), *rivals_fate, self.splits_piece, self.gains_health, self.keeps_moving


battle = Check("battle", "Fight a Dino Battle", Battle, topic="Dino Battles")
SCORING = "Each Dino rolls the die 3 times, adds up the rolls, and adds or subtracts its Battle number."
HIGHER_WINS = "The Dino with the higher total wins the battle."
WINNER = "The winner of a battle stays where it is, and its health does not change."
LOSER = "The loser of a battle loses 10 health. The loser goes home, or stays there if it was at home already."
TIE = (
    "If a battle between two Dinos is a tie, nobody wins and both Dinos go home. In a tie both Dinos lose 10 health. "
    "After a tie the seed or plant stays with its owner."
)
SPOILS = "An attacker who wins takes over the whole seed or plant, and marks it with a hex tile of its own color."


def _name(fight: Battle, own: bool) -> str:
    fighter = fight.fighter if own else fight.rival
    return fighter[0].upper() + fighter[1:] if fighter else "Your Dino" if own else "The other Dino"


@battle.step(SCORING)
def rolls_plus_battle_number(fight: Battle, own: bool) -> tuple[int, str]:
    if (given := fight.total if own else fight.rival_total) is not None:
        return given, f"{_name(fight, own)}: {given}"
    rolls, number = (fight.rolls, fight.battle_number) if own else (fight.rival_rolls, fight.rival_number)
    return rolls.total + number, f"{_name(fight, own)}: {rolls} {signed(number)} = {rolls.total + number}"


@battle.step(HIGHER_WINS)
def the_higher_total_wins(fight: Battle) -> tuple[Outcome, str]:
    if fight.outcome:
        return fight.outcome, ""
    own, other = rolls_plus_battle_number(fight, True), rolls_plus_battle_number(fight, False)
    outcome = compare(own, other)
    return outcome, f"{own} against {other}: {_headline(fight, outcome)}"


@battle.step(LOSER)
def only_a_winner_is_unhurt(fight: Battle, own: bool) -> tuple[int, str]:
    hurt = the_higher_total_wins(fight) is not (Outcome.WIN if own else Outcome.LOSS)
    return health_after(fight.health if own else fight.rival_health, hurt)


def _headline(fight: Battle, outcome: Outcome) -> str:
    return "It is a tie" if outcome is Outcome.TIE else f"{_name(fight, outcome is Outcome.WIN)} wins"


@battle.computes(HIGHER_WINS)
def the_battle_has_a_result(fight: Battle) -> Result | None:
    if fight.asked is not Asked.WINNER or fight.is_disputed():
        return None
    outcome = the_higher_total_wins(fight)
    if outcome is Outcome.TIE:
        return Result("tie", "It is a tie: both Dinos go home and lose 10 health, and the piece stays with its owner.")
    winner, loser = _name(fight, outcome is Outcome.WIN), _name(fight, outcome is Outcome.LOSS)
    return Result(winner, f"{winner} wins. {loser} goes home and loses 10 health.")


@battle.computes(SCORING)
def the_rolls_add_up(fight: Battle) -> Result | None:
    if fight.asked in (Asked.TOTAL, Asked.RIVAL_TOTAL):
        own = fight.asked is Asked.TOTAL
        total = rolls_plus_battle_number(fight, own)
        return Result(total, f"{_name(fight, own)} scores {total}.")
    if fight.asked is Asked.NEEDED:
        target = rolls_plus_battle_number(fight, False) + 1
        needed = target - fight.battle_number
        return Result(needed, f"You need a total of {target}, so your three rolls must come to {needed} or more.")
    if fight.asked in (Asked.MARGIN, Asked.WINNING_TOTAL):
        return figure_of_totals(fight.asked, *(rolls_plus_battle_number(fight, own) for own in (True, False)))
    return None


@battle.computes(LIMITS)
def the_battle_moves_the_meters(fight: Battle) -> Result | None:
    if fight.asked is Asked.DAMAGE:
        damage = 0 if the_higher_total_wins(fight) is Outcome.WIN else LOSS
        return Result(damage, f"{_name(fight, True)} loses {damage or 'no'} health.")
    if fight.asked not in (Asked.HEALTH, Asked.RIVAL_HEALTH):
        return None
    own = fight.asked is Asked.HEALTH
    after = only_a_winner_is_unhurt(fight, own)
    return Result(after, f"{_name(fight, own)} ends on {after} health.")


@battle.allows(TIE)
def a_tie_plays_out_as_claimed(fight: Battle) -> bool:
    return fight.is_disputed() and the_higher_total_wins(fight) is Outcome.TIE


@battle.allows(f"{WINNER} {LOSER} {SPOILS}")
def the_result_stands(fight: Battle) -> bool:
    return fight.is_disputed() and the_higher_total_wins(fight) is not Outcome.TIE


@battle.forbids(HIGHER_WINS)
def the_totals_decide(fight: Battle) -> bool | Because:
    if fight.claims is None or (outcome := the_higher_total_wins(fight)) is fight.claims:
        return False
    return Because(f"{_headline(fight, outcome)}.")


def _fate_is_denied(fight: Battle, side_with: Outcome, suffers: bool) -> bool:
    """Whether a claim gets wrong what befalls the side with that outcome: going home and losing health."""
    own = (fight.goes_home, fight.loses_health)
    other = (fight.rival_goes_home, fight.rival_loses_health)
    if (not suffers) not in (*own, *other):
        return False
    outcome = the_higher_total_wins(fight)
    if side_with is Outcome.TIE:
        return outcome is Outcome.TIE
    return outcome is not Outcome.TIE and (not suffers) in (own if outcome is side_with else other)


@battle.forbids(WINNER)
def the_winner_stays_unhurt(fight: Battle) -> bool:
    return _fate_is_denied(fight, Outcome.WIN, suffers=False)


@battle.forbids(WINNER)
def a_win_heals_nobody(fight: Battle) -> bool:
    return bool(fight.gains_health)


@battle.forbids(LOSER)
def a_lost_battle_costs_ten(fight: Battle) -> bool:
    return fight.penalty not in (None, LOSS)


@battle.forbids(LOSER)
def the_loser_goes_home_hurt(fight: Battle) -> bool:
    return _fate_is_denied(fight, Outcome.LOSS, suffers=True)


@battle.forbids(TIE)
def a_tie_sends_both_home_hurt(fight: Battle) -> bool:
    return _fate_is_denied(fight, Outcome.TIE, suffers=True)


@battle.forbids(TIE)
def a_tie_is_final(fight: Battle) -> bool:
    return bool(fight.rerolls)


@battle.forbids(TIE)
def a_tie_changes_no_owner(fight: Battle) -> bool:
    if fight.has_piece is None or the_higher_total_wins(fight) is not Outcome.TIE:
        return False
    return fight.has_piece == fight.attacking


@battle.forbids(f"{SPOILS} The piece is then part of the attacker's garden. A defender who wins keeps the piece.")
def the_piece_goes_to_the_winner(fight: Battle) -> bool:
    if fight.has_piece is None or (outcome := the_higher_total_wins(fight)) is Outcome.TIE:
        return False
    return fight.has_piece != (outcome is Outcome.WIN)


@battle.forbids(SPOILS)
def a_piece_is_won_whole(fight: Battle) -> bool:
    return bool(fight.splits_piece)


@battle.forbids(BATTLE_ENDS_TURN)
def nobody_moves_on_after_a_battle(fight: Battle) -> bool:
    return bool(fight.keeps_moving)
