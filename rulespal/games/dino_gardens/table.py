"""What is on the table: the names that every check shares."""

from enum import StrEnum


class Dino(StrEnum):
    BRUNO = "Bruno"
    GABBY = "Gabby"
    ISABELLE = "Isabelle"
    PERRY = "Perry"
    STANLEY = "Stanley"


class Obstacle(StrEnum):
    ROCK = "rock"
    STUMP = "stump"
    TAR_PIT = "tar pit"
    VOLCANO = "volcano"
    RIVER = "river"
    OCEAN = "ocean"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
