"""The larger model reads the facts, and the engine judges."""

import json

import pytest

from rulespal.disputes.catalogue import Catalogue
from rulespal.games import installed
from rulespal.models.chat import size_of

GAME, DISPUTE = "dino-gardens", "I'm Bruno, the card says 3, can I move 4?"
FACTS = {"dino": "Bruno", "card": 3, "steps": 4}


def reads(check="move", facts=FACTS, yes_means="allowed", source=""):
    listed = [{"name": name, "value": value, "from": source} for name, value in facts.items()]
    return {"issue": "A move.", "check": check, "facts": listed, "yes_means": yes_means}


@pytest.fixture
def from_the_text(library):
    quote = library.pack(GAME).check("move").rules[0].quote
    return {"quotes": [quote], "explanation": "The text says no.", "answer": "no", "number": None}


@pytest.mark.parametrize(("yes_means", "yes_no"), [("allowed", "no"), ("not allowed", "yes"), ("neither", None)])
def test_the_engine_judges_and_the_model_says_what_yes_means(mock, assistant_using, yes_means, yes_no):
    mock.says(reads(yes_means=yes_means) | {"verdict": "legal"})
    reply = assistant_using(mock.url).ask(GAME, DISPUTE)
    assert (reply.ruling.verdict, reply.ruling.facts, reply.yes_no) == ("illegal", FACTS, yes_no)
    assert any("larger model read the facts" in notice for notice in reply.notices) and len(mock.requests) == 1


def test_a_follow_up_goes_on_from_the_dispute(mock, assistant_using):
    mock.says(reads(facts={"dino": "Bruno", "steps": 4}), reads(), reads(facts=FACTS | {"steps": 3}))
    assistant = assistant_using(mock.url)
    first = assistant.ask(GAME, "I'm Bruno, can I move 4?")
    assert first.status == "needs_info"
    assert assistant.ask(GAME, "3", first.conversation).yes_no == "no"
    _, asked = mock.sent()
    assert asked["dispute"] == {"check": "move", "facts": {"dino": "Bruno", "steps": 4}, "asked_for": "card"}
    assert asked["player"] == {"dino": "Bruno"}
    assert assistant.ask(GAME, "and one fewer?", first.conversation).yes_no == "yes"


@pytest.mark.parametrize(
    "said",
    [
        reads("(no check fits)", {}),
        reads("(general)", {}),
        reads("move.reach", {"dino": "Bruno", "card": 3}),  # a figure is no answer to "can I?"
        reads("no-such-check"),
        reads(facts={"wings": True}),
        reads(facts=FACTS | {"steps": "four"}),
        reads(facts=FACTS | {"card": 5}),
        reads(facts=FACTS | {"card": 5}, source="the card says 5"),
        reads() | {"facts": FACTS},
    ],
)
def test_what_no_check_holds_is_answered_from_the_text(mock, assistant_using, from_the_text, said):
    mock.says(said, from_the_text)
    reply = assistant_using(mock.url).ask(GAME, DISPUTE)
    assert (reply.ruling, reply.yes_no, reply.by_model) == (None, "no", True)


def test_a_situation_gets_no_claim_if_the_model_then_fails(mock, assistant_using):
    mock.says(reads("(no check fits)", {}), "")
    reply = assistant_using(mock.url).ask(GAME, DISPUTE)
    assert reply.status == "unsure" and "won't rule" in reply.text and reply.citations


def test_a_number_may_be_worked_out_from_the_player_s_words(mock, assistant_using):
    mock.says(reads(source="twice 2 spaces"))
    reply = assistant_using(mock.url).ask(GAME, "Bruno has a 3. May he go twice 2 spaces?")
    assert reply.ruling.facts == FACTS


def test_an_impossible_value_is_asked_about(mock, assistant_using):
    mock.says(reads(facts=FACTS | {"card": 300}))
    reply = assistant_using(mock.url).ask(GAME, "I'm Bruno, the card says 300, can I move 4?")
    assert reply.status == "needs_info" and "300 is impossible" in reply.text


def test_a_check_that_a_small_context_only_named_is_then_described(mock, assistant_using):
    def picks_a_further_check(handler, body):
        handler.stream(reads(next(iter(mock.sent(0)[0]["further_checks"])), {}))

    mock.respond = picks_a_further_check
    assistant_using(mock.url, context="4096").ask(GAME, DISPUTE)
    name = next(iter(mock.sent(0)[0]["further_checks"]))
    assert any(name in form["checks"] for form in mock.sent(1)[0]["forms"])


@pytest.mark.parametrize("slug", sorted(installed().packs))
def test_a_catalogue_fits_its_room_and_has_the_likeliest_check(slug):
    pack = installed().packs[slug]
    catalogue = Catalogue(pack, pack.asks[::-1])
    assert "further_checks" not in catalogue.within(200_000)
    likeliest = catalogue.described[-1]
    assert size_of(catalogue.within(7000)) <= 7000 and likeliest in catalogue.described


def test_the_schemas_are_ones_that_openai_takes_in_strict_mode(mock, assistant_using, from_the_text):
    def check(node):
        if node.get("type") == "object":
            assert node["additionalProperties"] is False and node["required"] == list(node["properties"])
        return node

    mock.says(reads("(general)", {}), from_the_text)
    assistant_using(mock.url).ask(GAME, DISPUTE)
    schemas = [body["response_format"]["json_schema"]["schema"] for body in mock.bodies]
    assert [json.loads(json.dumps(schema), object_hook=check)["type"] for schema in schemas] == ["object", "object"]


def test_a_reply_that_the_model_wrote_does_not_say_that_it_was_not_used(mock, assistant_using, from_the_text):
    mock.says("No form.", from_the_text)
    reply = assistant_using(mock.url).ask(GAME, DISPUTE)
    assert reply.by_model and not any("not used" in notice for notice in reply.notices)


@pytest.mark.parametrize(
    ("question", "source", "is_ruled"),
    [
        ("Bruno hat eine Drei. Darf er vier gehen?", "Drei vier", True),
        ("Bruno的卡片上是三。他可以走四步吗", "三 四步", True),
        ("Bruno的卡片上是三。他可以走四步吗", "五步", False),
    ],
)
def test_a_number_may_be_told_in_any_language(mock, assistant_using, from_the_text, question, source, is_ruled):
    mock.says(reads(source=source), from_the_text)
    assert bool(assistant_using(mock.url).ask(GAME, question).ruling) == is_ruled
