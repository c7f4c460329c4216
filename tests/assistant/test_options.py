"""Options, house rules and errata change the ruling. None of this needs a model."""

import io

import pytest

from rulespal import RulesPal
from rulespal.assistant import Assistant
from rulespal.assistant.amendments import heeding_options
from rulespal.assistant.presentation import as_text, headline
from rulespal.errors import BadInputError, NotFoundError
from rulespal.games import pack_of
from rulespal.library import Library, Source
from rulespal.library.shelf import Meaning
from rulespal.reply import Citation, Reply, Status
from rulespal.rulebook import Role
from rulespal.rulebook.formats.result import no_progress

TWELVE = "The game is played to 12 points."
TEN_POINTS = ("catan", "win", {"points": 10, "own_turn": True, "point_cards": 0, "buildings": 0, "gained": 0})
NINE_CARDS = ("catan", "discard", {"cards": 9})
LATE_TRADE = ("catan", "player_trade", {"with_active": True, "has_built": True})
SHEET = ("catan", "score_sheet", {"players": [{"name": "Ada", "longest_road": True}, {"name": "Ben"}]})
TUNNEL = ("dino-gardens", "move", {"dino": "Perry", "uses_tunnel": True})


@pytest.fixture
def assistant(library):
    return Assistant(library, waits_for_models=False)


@pytest.fixture
def write(assistant):
    """Add a document, and return the game's first house rule."""

    def add(text, game="catan", role=Role.HOUSE_RULES, **how):
        assistant.library.add(game, [Source(f"{role}.md", text.encode())], role, **how)
        return assistant.tables.house_rules(game)[0]

    return add


def goal(ruling):
    return ruling.verdict, ruling.played_with.get("points_to_win")


def test_an_option_flips_a_ruling_and_is_named_only_where_it_was_read(assistant):
    assert goal(assistant.check(*TEN_POINTS)) == ("legal", None)
    assert goal(assistant.check(*TEN_POINTS, options={"points_to_win": 10})) == ("legal", None)
    reply = assistant.rule(*TEN_POINTS, options={"points_to_win": 12})
    assert goal(reply.ruling) == ("illegal", 12)
    assert "Points to win: 12" in as_text("Catan", "Have I won?", reply, "")
    assert assistant.check(*NINE_CARDS, options={"points_to_win": 12}).options == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"points": 12}, "no option 'points'.*points_to_win"),
        ({"points_to_win": "many"}, "whole number"),
        ({"points_to_win": 9999}, "impossible"),
        ({"friendly_robber": 1}, "true or false"),
    ],
)
def test_a_bad_option_is_refused_and_nothing_is_stored(assistant, options, cause):
    for attempt in (
        lambda: assistant.check(*NINE_CARDS, options=options),
        lambda: assistant.ask("catan", "Who wins?", options=options, browser="phone"),
        lambda: assistant.tables.set_defaults("catan", options),
    ):
        with pytest.raises(BadInputError, match=cause):
            attempt()
    assert (assistant.library.game("catan").revision, assistant.chats.of_browser("phone", "catan")) == ("", [])


def test_the_table_outranks_house_rules_which_outrank_errata_and_the_owners_defaults(assistant, write):
    assistant.tables.set_defaults("catan", {"points_to_win": 11})
    assert goal(assistant.check(*TEN_POINTS)) == ("illegal", 11)
    ours = write(TWELVE)
    assistant.tables.confirm("catan", ours.id, {"points_to_win": 12})
    assistant.tables.confirm("catan", write("You need 13 points.", role=Role.ERRATA).id, {"points_to_win": 13})
    assert goal(assistant.check(*TEN_POINTS)) == ("illegal", 12)

    id = assistant.chats.mute(assistant.chats.get("catan", None), None, [ours.document])
    assert goal(assistant.check(*TEN_POINTS, id)) == ("illegal", 13)
    assistant.set_options(assistant.chats.get("catan", id), None, {"points_to_win": 10})
    assert goal(assistant.rule(*TEN_POINTS, id).ruling) == ("legal", None)
    assistant.set_options(assistant.chats.get("catan", id), None, {"points_to_win": None})
    assert goal(assistant.check(*TEN_POINTS, id)) == ("illegal", 13)


def test_a_house_rule_holds_a_ruling_back_until_the_owner_confirms_it(assistant, write):
    rule = write(TWELVE)
    assistant.tables.understand("catan", lambda text: Meaning({"points_to_win": 12}), no_progress)
    reply = assistant.rule(*TEN_POINTS)
    assert (reply.status, reply.yes_no, reply.number, reply.ruling.verdict) == ("unsure", None, None, "not_covered")
    assert reply.text.startswith(f"Your house rules say: “{TWELVE}”")
    assert "By the printed rules: Allowed." in reply.text
    assert reply.citations[0].quote == TWELVE
    assert assistant.check(*NINE_CARDS).number == 4

    assistant.tables.confirm("catan", rule.id)
    ruling = assistant.check(*TEN_POINTS)
    assert (goal(ruling), ruling.house_rules) == (("illegal", 12), [])


def test_an_understood_option_holds_back_rulings_that_share_no_word_with_its_rule(assistant, write):
    write("A dozen takes it.")
    assistant.tables.understand("catan", lambda text: Meaning({"points_to_win": 12}), no_progress)
    assert assistant.check(*TEN_POINTS).verdict == "not_covered"


@pytest.mark.parametrize(
    ("game", "text", "options"),
    [
        ("catan", "We use the friendly robber.", {"friendly_robber": True}),
        ("catan", "We don't play with the friendly robber.", {"friendly_robber": False}),
        ("catan", "The friendly robber spares anybody under 4 points.", {}),
        ("uno", "Stacking is allowed.", {"stacking": True}),
        ("monopoly", "No auctions.", {"no_auctions": True}),
        ("monopoly", "We play with auctions.", {"no_auctions": False}),
    ],
)
def test_a_rule_that_only_names_an_option_is_understood_without_a_model(write, game, text, options):
    rule = write(text, game)
    assert ({option.name: option.value for option in rule.options}, rule.confirmed) == (options, False)


def test_a_named_option_holds_back_only_the_rulings_that_read_it_and_takes_effect_once_confirmed(assistant, write):
    theft = ("catan", "robber", {"target": "another hex", "victim_there": True, "victim_points": 2})
    rule = write("We use the friendly robber.")
    assert assistant.check(*theft).verdict == "not_covered"
    assert assistant.check("catan", "road", {"connected": True}).verdict == "legal"
    assistant.tables.confirm("catan", rule.id)
    assert assistant.check(*theft).verdict == "illegal"


def test_a_models_reading_never_replaces_the_owners_word(assistant, write):
    rule = write(TWELVE)

    def slow_model(text):
        assistant.tables.confirm("catan", rule.id, {"points_to_win": 12})
        return Meaning({"discard_limit": 12})

    assistant.tables.understand("catan", slow_model, no_progress)
    assert goal(assistant.check(*TEN_POINTS)) == ("illegal", 12)


def test_a_rule_that_no_option_covers_leaves_no_number_unless_the_owner_says_that_it_changes_nothing(assistant, write):
    rule = write("On a 7, discard a third of your cards.", role=Role.ERRATA)
    assistant.tables.confirm("catan", rule.id)
    ruling = assistant.check(*NINE_CARDS)
    assert (ruling.verdict, ruling.value, ruling.number) == ("not_covered", None, None)
    assert ruling.text.startswith("The errata say")
    with pytest.raises(BadInputError, match="no check 'fly'"):
        assistant.tables.confirm("catan", rule.id, checks=["fly"])
    assistant.tables.confirm("catan", rule.id, checks=[])
    assert assistant.check(*NINE_CARDS).number == 4


@pytest.mark.parametrize(
    ("text", "situation", "touched"),
    [
        ("If a die falls off the table, roll again.", NINE_CARDS, False),
        ("# House rules\n\n## Fallen dice\n\nRoll again.", NINE_CARDS, False),
        ("No phones at the table.", TEN_POINTS, False),
        ("Ports work for everybody.", TEN_POINTS, False),
        ("Sevens are ignored in round one.", NINE_CARDS, True),
        ("You may build before trading.", LATE_TRADE, True),
        ("# Ours\n\n## First to 13 wins\n\n## Dice\n\nRoll in the lid.", TEN_POINTS, True),
        ("Perry has a torch and may use the tunnels.", TUNNEL, True),
        ("Only Gabby may use the tunnels.", ("dino-gardens", "move", {"dino": "Bruno", "uses_tunnel": True}), True),
        ("Perry has a torch and may use the tunnels.", (*TUNNEL[:2], {"dino": "Bruno", "card": 3, "steps": 5}), False),
        ("Ties in battle go to the attacker.", TUNNEL, False),
        ("Youngest player picks the music.", ("catan", "road", {"connected": True}), False),
        ("Because Grandpa complained last Christmas, harbors are closed.", ("catan", "bank_trade", {"pays": 1}), True),
        ("Settlements may be built right next to each other.", ("catan", "setup", {"neighbor": True}), True),
        ("Longest Road is worth only 1 point.", SHEET, True),
        ("Ports work for everybody.", SHEET, False),
        ("Roads cost just one lumber.", ("catan", "budget", {"item": "road", "brick": 0, "lumber": 2}), True),
    ],
)
def test_a_house_rule_touches_only_rulings_on_its_subject(assistant, write, text, situation, touched):
    plain = assistant.check(*situation)
    assert not plain.missing
    write(text, situation[0])
    ruling = assistant.check(*situation)
    assert (bool(ruling.house_rules), ruling == plain) == (touched, not touched)


def test_a_decision_on_an_open_point_settles_that_point_alone(assistant):
    silence = assistant.rule("catan", "open_point.cocked_die", {})
    assistant.library.conversations.decide(
        silence.conversation, "A tilted die?", silence.ruling.readings[0], silence.open_point
    )
    again = assistant.rule("catan", "open_point.cocked_die", {}, silence.conversation)
    assert (again.status, again.text) == ("answered", f"Your table decided: {silence.ruling.readings[0]}")
    reply = assistant.rule(*NINE_CARDS, silence.conversation)
    assert (reply.number, reply.notices, reply.ruling.notices) == (4, [], [])


def test_a_tables_own_decision_holds_back_the_rulings_that_it_touches(assistant):
    id = assistant.rule(*NINE_CARDS).conversation
    assistant.library.conversations.decide(id, "Do we discard on a 7 in the first round?", "No.")
    assert assistant.check(*NINE_CARDS, id).number is None
    assert assistant.check(*NINE_CARDS).number == 4


def test_a_new_version_keeps_what_was_confirmed_of_unchanged_sentences_only(assistant, write):
    rule = write(TWELVE)
    assistant.tables.confirm("catan", rule.id, {"points_to_win": 12})
    write(f"{TWELVE} Ports work for everybody.", replace=True)
    assert goal(assistant.check(*TEN_POINTS)) == ("illegal", 12)
    write(TWELVE.replace("12", "8"), replace=True)
    assert goal(assistant.check(*TEN_POINTS)) == ("not_covered", None)
    with pytest.raises(NotFoundError, match="no house rule"):
        assistant.tables.confirm("catan", rule.id)


def test_what_an_upgrade_of_the_pack_has_outdated_is_not_in_force(assistant, write):
    rule = write(TWELVE)
    assistant.library.set_options("catan", {"gone": 1, "discard_limit": 9, "friendly_robber": "very"})
    assistant.library.note_meanings("catan", {rule.document: {rule.id: Meaning({"gone": 12}, confirmed=True)}})
    assert assistant.check(*NINE_CARDS).number == 0
    assert assistant.check(*TEN_POINTS).verdict == "not_covered"


def test_a_variant_is_offered_until_the_table_has_chosen(assistant):
    ruling = assistant.check(*LATE_TRADE)
    assert (ruling.verdict, [(one.name, one.value) for one in ruling.variants]) == (
        "illegal",
        [("combined_phase", True)],
    )
    assert ruling.text.endswith("Many tables play otherwise.")
    for value, verdict in ((True, "legal"), (False, "illegal")):
        chosen = assistant.check(*LATE_TRADE, options={"combined_phase": value})
        assert (chosen.verdict, chosen.variants, "otherwise" in chosen.text) == (verdict, [], False)


def test_an_answer_from_the_text_claims_nothing_that_an_option_has_changed():
    def answer(sentence, options):
        cited = Citation(sentence, "Winning", "Catan", Role.RULEBOOK, "/")
        return heeding_options(Reply(Status.ANSWERED, f"10. {sentence}", [cited], number=10), pack_of("catan"), options)

    winning = "You win as soon as you have 10 or more victory points during your own turn."
    reply = answer(winning, {"points_to_win": 12})
    assert (reply.status, reply.number) == ("unsure", None)
    assert reply.text.startswith("Your table plays with Points to win: 12.")
    assert answer(winning, {"points_to_win": 10, "discard_limit": 9}).number == 10
    assert answer("There are 10 hexes of that kind.", {"points_to_win": 12}).number == 10


def test_an_answer_from_a_house_rule_claims_nothing_once_the_table_has_chosen_otherwise(assistant, write):
    assistant.tables.confirm("catan", write(TWELVE).id, {"points_to_win": 12})
    rules = assistant.tables.house_rules("catan")
    reply = Reply(Status.ANSWERED, f"12. {TWELVE}", [rules[0].citation], number=12)
    numbers = [heeding_options(reply, pack_of("catan"), {"points_to_win": goal}, rules).number for goal in (12, 10)]
    assert numbers == [12, None]


def test_not_covered_yields_to_a_document_on_the_subject_and_to_no_other(assistant):
    question = "Do the paired players of the extension trade on the larger island?"
    assert assistant.ask("catan", question).status == "not_covered"
    assistant.library.add("catan", [Source("faq.md", b"# Questions\n\nKeep the box dry.")], Role.FAQ)
    assert assistant.ask("catan", question).status == "not_covered"
    text = "On the larger island of the extension, paired players may trade with the bank."
    assistant.library.add("catan", [Source("big.md", f"# Big games\n\n{text}".encode())], Role.EXPANSION)
    reply = assistant.ask("catan", question)
    assert (reply.status == "not_covered", reply.citations[0].quote) == (False, text)


@pytest.mark.parametrize("point", ["open_point", "open_point.player_count"])
def test_a_forms_open_point_yields_to_an_expansion_that_covers_it_while_that_is_in_play(assistant, point):
    text = "To set up the game for 5 or 6 players, lay out all 30 hexes."
    assistant.library.add("catan", [Source("big.md", f"# Big games\n\n{text}".encode())], Role.EXPANSION)
    assistant.library.add("catan", [Source("faq.md", b"Take 2 cards for a city.")], Role.FAQ)
    ruling, reply = assistant.check("catan", point, {}), assistant.rule("catan", point, {})
    assert ([cited.quote for cited in ruling.covered_by], "do not say" in ruling.text) == ([text], False)
    assert (reply.status, reply.citations[0].quote, headline(reply).word) == ("unsure", text, "See the expansion")
    assert assistant.rule("catan", "open_point.cocked_die", {}).status == "not_covered"
    expansion = next(one.key for one in assistant.library.rulebook("catan").documents if one.role is Role.EXPANSION)
    id = assistant.chats.mute(assistant.chats.get("catan", None), None, [expansion])
    assert assistant.check("catan", point, {}, id).covered_by == []


def test_a_given_fact_that_made_no_difference_is_said_to(assistant):
    reply = assistant.rule("catan", "discard", {"cards": 9, "cause": "knight"})
    assert reply.ruling.unused == ["cards"]
    assert "Made no difference: Cards in hand" in as_text("Catan", "May we?", reply, "")


@pytest.mark.parametrize("whole", [False, True], ids=["export", "backup"])
def test_archives_keep_options_and_what_was_confirmed(assistant, write, tmp_path, whole):
    assistant.tables.set_defaults("catan", {"discard_limit": 9})
    assistant.tables.confirm("catan", write(TWELVE).id, {"points_to_win": 12})
    id = assistant.set_options(assistant.chats.get("catan", None), None, {"combined_phase": True})
    file, library = io.BytesIO(), Library(tmp_path / "other")
    assistant.library.backup(file) if whole else assistant.library.export("catan", file)
    library.restore(file) if whole else library.import_game(file)
    there = Assistant(library)
    assert (there.check(*NINE_CARDS).number, goal(there.check(*TEN_POINTS))) == (0, ("illegal", 12))
    assert there.check(*LATE_TRADE, id if whole else None).verdict == ("legal" if whole else "illegal")
    library.close()


def test_a_reset_takes_the_options_and_an_undo_brings_them_back(assistant, write):
    assistant.tables.set_defaults("catan", {"discard_limit": 9})
    assistant.tables.confirm("catan", write(TWELVE).id, {"points_to_win": 12})
    removal = assistant.library.remove("catan")
    assert (assistant.check(*NINE_CARDS).number, goal(assistant.check(*TEN_POINTS))) == (4, ("legal", None))
    assistant.library.removals.undo(removal.id)
    assert (assistant.check(*NINE_CARDS).number, goal(assistant.check(*TEN_POINTS))) == (0, ("illegal", 12))


def test_python_programs_set_options_and_confirm_house_rules(library, write):
    write(TWELVE)
    with RulesPal(library.home) as pal:
        pal.set_options("catan", {"discard_limit": 9})
        pal.confirm("catan", pal.house_rules("catan")[0].id, options={"points_to_win": 12})
        assert pal.options("catan").items() >= {"discard_limit": 9, "points_to_win": 12}.items()
        assert pal.check(*NINE_CARDS, options={"discard_limit": 8}).number == 4
