"""Everyday English that belongs to no game."""

_FUNCTION_WORDS = """
a about actually after again all also am an and another any anything are as at be because been before being but by
can could d did do does doing don doesn didn even ever for from get gets getting go goes got had happen happens has
have he her here him his how i if in into is isn it its just kind ll m many may me might much must my no not now of
off ok okay on one or our out please re really right s shall she should so some someone something still such t than
that the their them then there these they thing this those to too up us ve was we were what when where whether which
while who whom whose why will with won would yeah yes you your
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

_CONTRACTIONS = """
I'm I've don't doesn't didn't can't won't isn't aren't wasn't haven't hasn't couldn't shouldn't wouldn't you're
they're we've he's she's that's there's someone's everyone's
"""

SHORTHAND = {word.replace("'", "").lower(): word for word in _CONTRACTIONS.split()} | {
    **{f"{word}{s}": f"{word} is" for word in ("what", "who", "where", "when", "how") for s in ("s", "'s", "’s")},
    **{"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth", "6th": "sixth"},
    **dict.fromkeys(("btw", "lol", "pls", "plz", "tbh", "thx", "hmm", "um"), ""),
    "i": "I",
    "u": "you",
    "ur": "your",
    "r": "are",
    "w/": "with",
    "w/o": "without",
    "b4": "before",
    "bc": "because",
    "cuz": "because",
    "vs": "against",
    "thru": "through",
    "tho": "though",
    "til": "until",
    "ppl": "people",
    "pts": "points",
    "rn": "right now",
    "incl": "including",
    "max": "maximum",
    "min": "minimum",
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "have to",
}
