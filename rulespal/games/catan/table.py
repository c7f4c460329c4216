"""What several topics share."""

from enum import StrEnum

from rulespal.pack import Facts, Flag

ROADS, SETTLEMENTS, CITIES = 15, 5, 4
CARDS_OF_A_RESOURCE = 19
KNIGHTS = 14


class Resource(StrEnum):
    BRICK = "brick"
    LUMBER = "lumber"
    WOOL = "wool"
    GRAIN = "grain"
    ORE = "ore"


class AfterRoll(Facts):
    rolled = Flag("Dice rolled", "Have the dice been rolled this turn?", usual=True)
    seven_pending = Flag("A 7 is unresolved", "Are the discards or the robber of a 7 still to come?", usual=False)
