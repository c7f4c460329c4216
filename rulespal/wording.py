"""Figures in words, the same in the terminal, on a page and in a ruling."""


def count(number: int, noun: str, plural: str = "") -> str:
    """As in "1 space" and "3 spaces". Give `plural` where it is not the noun with an s."""
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
