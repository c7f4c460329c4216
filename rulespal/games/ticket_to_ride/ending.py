"""The last round, and what belongs to other maps."""

from rulespal.pack import Because, Check, Facts, Flag, Number

TOPIC = "The end of the game"
_BEGINS = "The last round begins when a player ends a turn with 2 trains or fewer."
_ONE_MORE = "In the last round everyone gets exactly 1 more turn, including the player who set it off."


class Ending(Facts):
    trains = Number("Fewest trains left", "How many trains are left to the player who has fewest?", high=45)
    set_off = Flag("Set off the last round", "Is this the player who ran low on trains first?", usual=False)
    had_turn = Flag("Has had the final turn", "Has the player already played once in the last round?", usual=False)
    all_done = Flag("All have had the final turn", "Has every player taken their final turn?")


last_round = Check(
    "last_round",
    "The last round",
    Ending,
    topic=TOPIC,
    question="May the final round start, with this many trains left?",
)
final_turn = last_round.also("turn", "May this player take another turn in the last round?")
over = last_round.also("over", "May the game be stopped and scored right now?")


@last_round.allows(_BEGINS)
def two_trains_start_it(game: Ending) -> bool:
    return game.trains <= 2


@last_round.forbids(_BEGINS)
def three_trains_do_not(game: Ending) -> bool:
    return game.trains > 2


@final_turn.allows(_ONE_MORE)
def everyone_gets_a_final_turn(game: Ending) -> bool | Because:
    return Because("You set it off, so you go last.") if game.set_off else True


@final_turn.forbids(_ONE_MORE)
def nobody_gets_two(game: Ending) -> bool:
    return game.had_turn


over.shares(three_trains_do_not)


@over.allows(_ONE_MORE)
def scoring_follows_the_final_turns(game: Ending) -> bool:
    return game.all_done


@over.forbids(_ONE_MORE)
def no_final_turn_is_skipped(game: Ending) -> bool:
    return not game.all_done


silence = Check(
    "silence",
    "What the rules leave out",
    Facts,
    topic=TOPIC,
    question="How do tunnels, ferries, stations or other maps work?",
)
trading = silence.also("trading", "May players trade or give away train cards?")


@silence.leaves_open(
    "Other maps and expansions are not covered, nor their tunnels, ferries, stations and other bonuses."
)
def silent_on_other_maps(_: Facts) -> bool:
    return True


@trading.leaves_open("It is not stated whether players may trade, give away or show their train cards.")
def silent_on_trading(_: Facts) -> bool:
    return True


CHECKS = [last_round, silence]
