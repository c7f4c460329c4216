"""Calories, final scores and the champion."""

from rulespal.games.dino_gardens.health import EFFECTS, Event, capped
from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import HIGHEST_HEALTH, LOWEST_HEALTH, Dino, signed
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result

MOST_CALORIES = 5000


class Harvest(Facts):
    plants = Number("Calories of ordinary plants", "What do the eaten plants add up to?", high=MOST_CALORIES)
    doubled = Number("Printed calories on double Wetlands", "How many grew on double Wetlands?", high=1000, usual=0)
    tripled = Number("Printed calories on triple Wetlands", "How many grew on triple Wetlands?", high=1000, usual=0)
    wetlands = Number("Printed calories on other Wetlands", "How many grew on Wetlands?", high=1000, usual=0)
    multiplier = Number("Their multiplier", "Does that Wetlands space double (2) or triple (3)?", low=2, high=3)
    alike = Number("Further plants of equal worth", "How many more plants are worth the same?", high=48, usual=0)
    each = Number("Printed calories of each of those", "What is each of those worth?", high=1000)
    each_times = Number("Multiplier of each of those", "What multiplier do those have?", low=1, high=3, usual=1)
    claimed = Claim(low=-100, high=MOST_CALORIES)


plant_value = Check("plant_value", "Count a plant's calories", Harvest, topic="The end of the game")
WETLANDS = "A plant grown on the Wetlands is worth double or triple its calories."


@plant_value.step(WETLANDS)
def wetlands_multiply(harvest: Harvest) -> tuple[int, str]:
    grown = [(harvest.doubled, 2), (harvest.tripled, 3)]
    if harvest.wetlands:
        grown.append((harvest.wetlands, harvest.multiplier))
    total = sum(calories * times for calories, times in grown)
    terms = " + ".join(f"{calories} × {times}" for calories, times in grown if calories)
    return total, terms and f"Wetlands plants: {terms} = {total}"


@plant_value.step(WETLANDS)
def equal_plants_count_alike(harvest: Harvest) -> tuple[int, str]:
    if not harvest.alike:
        return 0, ""
    total, times = harvest.alike * harvest.each * harvest.each_times, harvest.each_times
    return total, f"{harvest.alike} plants × {harvest.each}{f' × {times}' if times > 1 else ''} = {total}"


def _calories(harvest: Harvest) -> int:
    return harvest.plants + wetlands_multiply(harvest) + equal_plants_count_alike(harvest)


@plant_value.computes(WETLANDS)
def plants_are_worth_their_calories(harvest: Harvest) -> Result | None:
    total = _calories(harvest)
    return Result(total, f"That is {total} calories.")


class Score(Harvest):
    dino = Choice(Dino, "Dino", "Which Dino is scoring?")
    health = Number("Health", "What is the Dino's health?", low=LOWEST_HEALTH, high=HIGHEST_HEALTH)
    meteor_due = Flag("The meteor's 10 is still to come off", "Is that before the meteor's fallout?", usual=False)
    awards = Number("T-Rex awards", "How many T-Rex awards does the Dino have?", high=3, usual=0)
    award_value = Number("Calories of an award", "How many calories are printed on the award?", high=500)
    merchandise = Flag("Wears official merchandise", "Is the player wearing official merchandise?", usual=False)
    vaporized = Flag("Was vaporized", "Was the Dino vaporized by the meteor?", usual=False)


score = Check("score", "Add up a final score", Score, topic="The end of the game")
score.steps.extend(plant_value.steps)
TOTAL = (
    "A Dino's final score is the calories of the plants it has eaten, plus any Dino Power bonus and T-Rex awards, "
    "plus its health."
)
BRUNOS_POWER = "Bruno is an expert chewer, and scores 25 extra calories at the end of the game."
MERCHANDISE = (
    "A player who wears official Dino Gardens merchandise during the game scores 10 extra calories after the Eating "
    "stage."
)


@score.step(TOTAL)
def eaten_plants_count(dino: Score) -> tuple[int, str]:
    total = _calories(dino)
    return total, f"Eaten plants: {total}"


@score.step(TOTAL)
def awards_count(dino: Score) -> tuple[int, str]:
    total = dino.awards and dino.awards * dino.award_value
    return total, f"T-Rex awards: {dino.awards} × {dino.award_value} = {total}" if dino.awards else ""


@score.step("Negative health is subtracted from the score.")
def health_counts(dino: Score) -> tuple[int, str]:
    if not dino.meteor_due:
        return dino.health, f"Health: {dino.health}"
    after, line = capped(dino.health, EFFECTS[Event.METEOR].change)
    return after, f"{line}, after the meteor"


@score.step(BRUNOS_POWER)
def bruno_chews_well(dino: Score) -> tuple[int, str]:
    return (25, "Bruno's power: 25") if dino.dino is Dino.BRUNO else (0, "")


@score.step(MERCHANDISE)
def merchandise_counts(dino: Score) -> tuple[int, str]:
    return (10, "Official merchandise: 10") if dino.merchandise else (0, "")


@score.computes(TOTAL)
def everything_adds_up(dino: Score) -> Result | None:
    steps = (eaten_plants_count, awards_count, health_counts, bruno_chews_well, merchandise_counts)
    first, *others = (step(dino) for step in steps)
    total = first + sum(others)
    terms = "".join(f" {signed(part)}" for part in others if part)
    return Result(total, f"The final score is {f'{first}{terms} = ' if terms else ''}{total} calories.")


@left_open(score, "vaporized_score")
def the_vaporized_may_not_score(dino: Score) -> bool:
    return dino.vaporized


class Standing(Facts):
    total = Number("Your total", "What is your total, or your team's?", low=-200, high=MOST_CALORIES)
    rival_total = Number("The best other total", "What is the best other total?", low=-200, high=MOST_CALORIES)
    as_team = Flag("Team play", "Are the totals those of teams?", usual=False)
    asks_total = Flag("Work out only your team's total", "Do you want only your team's total?", usual=False)
    claims_win = Flag("You claim the win", "Do you claim the win?").optional()
    claimed = Claim(low=-200, high=MOST_CALORIES)


champion = Check("champion", "Name the champion", Standing, topic="The end of the game")
HIGHEST_WINS = "The Dino with the highest total wins the game and is the Dino Champion."
TEAMS_ADD_UP = (
    "In team play the totals of a team's Dinos are added together after the Eating stage, and the team with the "
    "highest sum wins."
)


def _ranking(end: Standing) -> Result:
    best, other = max(end.total, end.rival_total), min(end.total, end.rival_total)
    return Result("you" if end.total == best else "the other side", f"The total of {best} wins against {other}.")


@champion.computes(HIGHEST_WINS)
def the_highest_total_is_champion(end: Standing) -> Result | None:
    return _ranking(end) if end.claims_win is None and not end.asks_total else None


@champion.computes(TEAMS_ADD_UP, overrides=the_highest_total_is_champion)
def teams_are_scored_together(end: Standing) -> Result | None:
    if end.asks_total:
        return Result(end.total, f"The team's Dinos add up to {end.total} calories.")
    return _ranking(end) if end.claims_win is None and end.as_team else None


@champion.allows(HIGHEST_WINS)
def the_leader_may_claim_the_win(end: Standing) -> bool:
    return end.claims_win is not None


@champion.forbids(HIGHEST_WINS)
def only_the_leader_wins(end: Standing) -> bool | Because:
    if end.claims_win is None or end.total == end.rival_total or end.claims_win == (end.total > end.rival_total):
        return False
    return Because(_ranking(end).text)


@left_open(champion, "tie_break")
def a_tie_has_no_champion(end: Standing) -> bool:
    return not end.asks_total and end.total == end.rival_total
