"""Disputes over several messages, read by the real model."""

from dataclasses import replace

import pytest

from rulespal.assistant import MOST_QUESTION_CHARACTERS, Assistant
from rulespal.errors import BadInputError, NotFoundError
from rulespal.games import installed
from rulespal.library import Library, Source
from rulespal.rulebook import Role

GAME = "dino-gardens"
TUNNEL = "I'm Perry, can I go through a tunnel?"


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("home"))
    yield Assistant(library)
    library.close()


@pytest.fixture
def say(assistant):
    def send(message):
        reply = assistant.ask(GAME, message, send.conversation)
        assert reply.citations
        send.conversation = reply.conversation
        return reply

    send.conversation = None
    return send


@pytest.fixture
def house_rule(assistant):
    text = b"# Our rules\n\n## Tunnels\n\nPerry has a torch and may use the tunnels."
    [report] = assistant.library.add(GAME, [Source("ours.md", text)], Role.HOUSE_RULES)
    yield report.key
    assistant.library.remove_document(GAME, report.key)


def test_a_ruling_quotes_its_rule_and_shows_what_was_read(say):
    reply = say("I'm Gabby, the card says 3, can I move 5?")
    assert (reply.status, reply.yes_no, reply.ruling.verdict) == ("answered", "no", "illegal")
    assert reply.footing == "ruled" and reply.citations[0].quote == reply.ruling.rules[0].quote
    assert {"Gabby", "3", "5"} == {fact.text for fact in reply.ruling.shown if not fact.assumed}
    assert any(remedy.endswith(": 4") for remedy in reply.ruling.remedies)


@pytest.mark.parametrize(("answer", "verdict"), [("Gabby", "legal"), ("it's bruno", "illegal")])
def test_the_next_message_answers_the_one_question(say, answer, verdict):
    asked = say("The card says 3, can I move 4?")
    assert (asked.status, asked.ruling.missing[0]) == ("needs_info", "dino")
    assert say(answer).ruling.verdict == verdict


@pytest.mark.parametrize("message", ["What if it were 4?", "what if the card says 4"])
def test_what_if_reruns_the_check_with_one_fact_changed(say, message):
    say("I'm Gabby, the card says 3, can I move 5?")
    assert say(message).yes_no == "yes"


@pytest.mark.parametrize(
    ("message", "dino"), [("and can Gabby go through a tunnel?", "Gabby"), ("and can Perry use a tunnel?", "Perry")]
)
def test_a_new_question_that_starts_with_and_leaves_the_old_dispute(assistant, say, message, dino):
    say("I'm Bruno, the card says 3, can I move 5?")
    ruling = say(message).ruling
    assert ruling.facts["dino"] == dino
    assert ruling == assistant.ask(GAME, message).ruling


def test_a_what_if_in_words_changes_its_fact_and_keeps_the_rest(assistant):
    first = assistant.ask("catan", "A 7 was rolled and I have 9 cards. How many do I discard?")
    second = assistant.ask("catan", "what if 2 of them are dev cards?", first.conversation)
    assert (first.number, second.number, second.ruling.facts["cards"]) == (4, 0, 9)


def test_the_likely_rule_is_shown_before_the_facts_are_read(assistant):
    early = []
    assistant.ask(GAME, TUNNEL, on_quotes=early.extend)
    assert "tunnel" in early[0].quote


def test_a_rule_that_crashes_is_blamed_and_the_text_answers(say, monkeypatch):
    move = installed().packs[GAME].check("move")
    monkeypatch.setattr(move, "rules", [replace(rule, test=lambda facts: 1 / 0) for rule in move.rules])
    reply = say(TUNNEL)
    assert reply.ruling is None and any("dino-gardens failed in" in notice for notice in reply.notices)


def test_a_fraction_is_not_ruled_on(say):
    assert say("I'm Bruno, the card says 2, can I move 2.5?").ruling is None


def test_asking_whether_i_get_something_has_a_yes_or_no(say):
    assert say("I planted all but one seed, do I still get the perfect planting bonus?").yes_no == "no"


def test_no_facts_at_all_are_no_legal_move(assistant):
    assert assistant.check(GAME, "move", {}).verdict == "needs_info"


def test_a_new_subject_is_not_taken_for_an_answer(say):
    say("The card says 3, can I move 4?")
    ruling = say("Can Perry use a tunnel?").ruling
    assert ruling.verdict == "illegal" and ruling.facts.get("card") is None


def test_who_i_am_is_remembered_visibly_until_forgotten(assistant, say):
    assert [fact.text for fact in say("I'm Perry").remembered] == ["Perry"]
    assert say("Can I go through a tunnel?").ruling.verdict == "illegal"
    assert say("Can Bruno go through a tunnel?").ruling.verdict == "legal"
    assistant.chats.forget_player(assistant.chats.get(GAME, say.conversation))
    reply = say("Can I go through a tunnel?")
    assert (reply.status, reply.remembered) == ("needs_info", [])


def test_a_what_if_does_not_change_who_i_am_but_a_correction_does(assistant, say):
    say(TUNNEL)
    assert [fact.text for fact in say("what about Bruno?").remembered] == ["Perry"]
    facts = say(TUNNEL).ruling.facts | {"dino": "Gabby"}
    corrected = assistant.rule(GAME, "move", facts, say.conversation)
    assert (corrected.ruling.verdict, [fact.text for fact in corrected.remembered]) == ("legal", ["Gabby"])


@pytest.mark.parametrize(
    ("question", "yes_no"),
    [
        ("I'm Gabby, the card says 3, can I move 4?", "yes"),
        ("I'm Gabby, the card says 3 and I move 4. Is that cheating?", "no"),
        ("I'm Bruno, the card says 3 and I move 4. Is that against the rules?", "yes"),
    ],
)
def test_yes_and_no_answer_the_question_as_it_was_put(say, question, yes_no):
    assert say(question).yes_no == yes_no


def test_an_impossible_fact_is_named_and_not_ruled_on(say):
    reply = say("I'm at 70 health, can I swap cards?")
    assert reply.ruling is None and "70 is impossible" in reply.text
    assert say("20").ruling.verdict == "legal"


def test_a_general_question_gets_its_passage(say):
    reply = say("How do tunnels work?")
    assert reply.ruling is None and "tunnel" in reply.citations[0].quote.lower()


def test_a_ruling_never_ignores_a_house_rule_silently(assistant, say, house_rule):
    reply = say(TUNNEL)
    assert "torch" in reply.ruling.notices[0] and reply.citations[0].role == "house-rules"
    assert assistant.check(GAME, "move", reply.ruling.facts).notices
    assistant.library.conversations.mute(say.conversation, [house_rule])
    assert say(TUNNEL).ruling.notices == []


def test_a_table_s_decision_comes_back_in_its_own_conversation_only(assistant, say):
    question = "I was at home on my mat when the eating stage ended. Do I lose 10 from the meteor?"
    reply = say(question)
    assert reply.status == "not_covered"
    assistant.library.conversations.decide(say.conversation, question, "Home is spared.", reply.open_point)
    assert "Home is spared" in say(question.replace("on my mat ", "")).text
    assert assistant.ask(GAME, question).status == "not_covered"


def test_a_memory_that_an_upgrade_has_outdated_is_dropped(assistant, say):
    say(TUNNEL)
    outdated = {"player": {"dino": "Rex"}, "thread": {"check": "move", "facts": {"wings": 2}, "form": "may"}}
    assistant.library.conversations.remember(say.conversation, outdated)
    assert say("what if it were 4?").remembered == []


@pytest.mark.parametrize(
    ("question", "cause"), [(" \0\n", "blank"), ("x" * (MOST_QUESTION_CHARACTERS + 1), "too long")]
)
def test_a_blank_or_oversized_question_is_refused(say, question, cause):
    with pytest.raises(BadInputError, match=cause):
        say(question)


def test_an_unknown_check_is_named_with_the_known_ones(assistant):
    with pytest.raises(NotFoundError, match=r"no check 'fly'.*move"):
        assistant.check(GAME, "fly", {})


@pytest.mark.parametrize(
    ("text", "check", "options"),
    [
        ("The loser washes the dishes.", None, {}),
        ("Presents to other players are fine.", "player_trade", {}),
        ("Hands of up to 11 cards are safe when a seven comes.", "discard", {"discard_limit": 11}),
        ("The thief has to leave players with just two points alone.", "robber", {"friendly_robber": True}),
    ],
)
def test_a_house_rule_is_read_for_its_check_and_its_options(assistant, text, check, options):
    [report] = assistant.library.add("catan", [Source("ours.md", text.encode())], Role.HOUSE_RULES)
    assistant.understand_house_rules("catan")
    [rule] = assistant.tables.house_rules("catan")
    assistant.library.remove_document("catan", report.key)
    assert check in rule.checks if check else not rule.checks
    assert {option.name: option.value for option in rule.options} == options
