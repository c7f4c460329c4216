"""Teaching needs no model."""

import pytest

from rulespal.assistant import Assistant
from rulespal.games import installed
from rulespal.library import Library, Source
from rulespal.rulebook import QUOTE_LIMIT, Role
from rulespal.teaching.parts import Part
from rulespal.teaching.requests import WHOLE_GAME, request_in
from rulespal.teaching.runs import steps_of

TITLED = """# Salt Road

## Object

Earn the most coins by hauling salt across the desert with your camels.

## Preparation

1. Unfold the map.
2. Each player takes 2 camels.
3. With 4 players, add the oasis.

## How to play

On your turn, do the following:

1. Load salt.
2. Travel.

### Loading

A camel carries 3 sacks. Important: a thirsty camel cannot be loaded until it has drunk.

### End of a sandstorm

When the storm ends, lift the marker.

## Game end

The game ends when the mine is empty. The richest player wins. In a tie, the player with more camels wins.

## Losing

Everybody loses if the well runs dry.

## Two-player variant

Remove the northern road.
"""
UNTITLED = """# Moths

## Notes

Moths flutter round a lamp.

The aim of the game is to catch five moths.

Lamp

Net

Jar

SETUP

Hang the lamp. Give everybody a net.

## Other things

A net holds one moth. The game ends when the lamp goes out.
"""


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("home"))
    library.add("salt-road", [Source("rules.md", TITLED.encode())])
    library.add("moths", [Source("rules.md", UNTITLED.encode())])
    yield Assistant(library, waits_for_models=False)
    library.close()


@pytest.mark.parametrize(
    ("question", "parts", "players"),
    [
        ("Explain Salt Road in two minutes", WHOLE_GAME, None),
        ("give me a refresher, havent played in ages", WHOLE_GAME, None),
        ("what are the basics", WHOLE_GAME, None),
        ("never tried salt road, could u teach us?", WHOLE_GAME, None),
        ("so what are we ultimately trying to achieve here", (Part.GOAL,), None),
        ("We are three. How do we get this ready?", (Part.SETUP,), 3),
        ("setpu for five people pls", (Part.SETUP,), 5),
        ("Talk me through an ordinary turn", (Part.TURN,), None),
        ("When is it finished, and what if two of us have the same coins?", (Part.END,), None),
        ("What's the goal and how does a turn go?", (Part.GOAL, Part.TURN), None),
        ("what do newbies tend to forget", (Part.MISSED,), None),
    ],
)
def test_a_request_to_be_taught_is_known_in_many_wordings(assistant, question, parts, players):
    request = request_in(question, assistant.library.rulebook("salt-road"))
    assert (request.parts, request.players) == (parts, players)


@pytest.mark.parametrize(
    "question",
    [
        "How does loading work?",
        "How does a sandstorm end?",
        "Who goes first?",
        "When was Salt Road first published?",
        "Can I skip my turn?",
        "How many turns are there?",
        "My camel is thirsty. What can I do on my turn?",
        "We're setting up. How many camels do I get?",
        "How do we set up the expansion?",
        "?",
    ],
)
def test_a_question_on_one_rule_is_no_such_request(assistant, question):
    assert request_in(question, assistant.library.rulebook("salt-road")) is None


def sections(chapters):
    return {chapter.title: [citation.section for citation in chapter.citations] for chapter in chapters}


def test_an_imported_game_is_taught_in_its_own_passages(assistant):
    chapters = assistant.teacher("salt-road").chapters(players=2)
    assert sections(chapters) == {
        "The goal": ["Object"],
        "Setting up": ["Preparation", "Two-player variant"],
        "A turn": ["How to play", "Loading", "End of a sandstorm"],
        "The end and ties": ["Game end", "Losing"],
    }
    assert sections(assistant.teacher("salt-road").chapters([Part.SETUP], 4)) == {"Setting up": ["Preparation"]}


def test_a_book_without_headings_is_read_by_its_words_and_a_missing_part_is_left_out(assistant):
    chapters = assistant.teacher("moths").chapters()
    assert {chapter.title: chapter.citations[0].quote for chapter in chapters} == {
        "The goal": "The aim of the game is to catch five moths.",
        "Setting up": "Hang the lamp. Give everybody a net.",
        "The end and ties": "A net holds one moth. The game ends when the lamp goes out.",
    }
    assert assistant.ask("moths", "What's the goal?").status == "unsure"
    assert not assistant.ask("moths", "How does a turn go?").lesson


def test_a_part_with_a_bare_heading_is_all_of_its_subsections(library):
    text = b"# Moths\n\n## Setup\n\n### Lamp\n\nHang it.\n\n### Nets\n\nShuffle and deal them.\n\n## Moths\n\nThey fly."
    library.add("moths", [Source("rules.md", text)])
    assert sections(Assistant(library).teacher("moths").chapters()) == {"Setting up": ["Lamp", "Nets"]}


def test_the_chat_leads_with_the_passage_that_was_asked_for(assistant):
    reply = assistant.ask("salt-road", "when is the game over")
    assert (reply.status, reply.citations[0].section) == ("answered", "Game end")
    assert assistant.ask("salt-road", "how can we lose?").citations[0].section == "Losing"


def test_a_follow_up_changes_the_size_of_the_table(assistant):
    first = assistant.ask("pandemic", "How do we set up for 2 players?")
    second = assistant.ask("pandemic", "and for 4 players?", first.conversation)
    assert ("Deal 4 cards" in first.text, "Deal 2 cards" in first.text) == (True, False)
    assert ("Deal 4 cards" in second.text, "Deal 2 cards" in second.text) == (False, True)
    assert second.understood == "How do we set up for 4 players?"
    third = assistant.ask("pandemic", "How does it end?", first.conversation)
    assert ([chapter.title for chapter in third.lesson], third.understood) == (["The end and ties"], None)


def test_an_answer_to_a_question_back_is_no_request(assistant):
    back = assistant.rule("catan", "discard", {})
    assert back.status == "needs_info"
    assert not assistant.ask("catan", "setup", back.conversation).lesson


@pytest.mark.parametrize("slug", installed().packs)
def test_a_bundled_game_has_its_own_lesson_above_verbatim_quotes(assistant, slug):
    assert [chapter.title for chapter in assistant.teacher(slug).chapters() if chapter.text] == list(Part)
    reply, book = assistant.ask(slug, "explain the game in two minutes"), assistant.library.rulebook(slug)
    assert (reply.status, [chapter.title for chapter in reply.lesson]) == ("answered", list(WHOLE_GAME))
    assert reply.citations
    assert all(book.find(each.quote) and len(each.quote) <= QUOTE_LIMIT for each in reply.citations)


def test_a_lesson_claims_nothing_where_the_table_plays_otherwise(assistant, library):
    assert assistant.ask("catan", "How do we set up for 7 players?").notices == ["Catan is for 3 to 4 players, not 7."]
    reply = assistant.ask("catan", "What is the goal?", options={"points_to_win": 12})
    assert (reply.status, "12" in reply.notices[0]) == ("unsure", True)

    library.add("salt", [Source("rules.md", TITLED.encode())])
    library.add("salt", [Source("fix.md", b"# Errata\n\nEach player takes 3 camels.")], Role.ERRATA)
    reply = Assistant(library, waits_for_models=False).ask("salt", "How do we set up?")
    assert (reply.status, reply.citations[0].quote) == ("unsure", "Each player takes 3 camels.")


def test_a_step_to_tick_keeps_what_it_announces():
    text = "1. Take these:\n\nTwo nets\n\nThey are red.\n\n2. Shuffle.\n  - Well.\n\nHang the lamp."
    assert steps_of(text) == ["Take these:\nTwo nets\nThey are red.", "Shuffle.\n  - Well.", "Hang the lamp."]
