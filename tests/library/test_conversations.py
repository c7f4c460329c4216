from dataclasses import replace

import pytest

from rulespal.engine import Mark, Verdict
from rulespal.errors import NotFoundError
from rulespal.reply import CitedRule, Ruling
from tests.library.samples import REPLY


def test_a_turn_comes_back_as_it_was_given(library, open_library):
    facts = {"path": [{"water": True}], "dice": [3, 4], "dino": None}
    rules, marks = [CitedRule("a", "b", "/")], [Mark("path", (0,), "Water", "bad")]
    ruling = Ruling(Verdict.ILLEGAL, "move", "Move", "No.", facts, value=True, rules=rules, marks=marks)
    id = library.conversations.start("kites").id
    first = library.conversations.record(id, "Coins?", REPLY, {})
    second = library.conversations.record(id, "May I?", replace(REPLY, ruling=ruling), {"me": "Ann"})
    conversation = open_library().conversations.get(id, "kites")
    assert [(turn.question, turn.reply) for turn in conversation.turns] == [("Coins?", first), ("May I?", second)]
    assert conversation.turns[1].reply.ruling.value is True
    assert conversation.memory == {"me": "Ann"}
    assert first.conversation == id
    assert len({id, first.share, second.share}) == 3


def test_a_conversation_belongs_to_one_game(library):
    id = library.conversations.start("kites").id
    with pytest.raises(NotFoundError):
        library.conversations.get(id, "chess")
    with pytest.raises(NotFoundError):
        library.conversations.record("unknown", "Coins?", REPLY, {})


def test_nul_and_lone_surrogates_do_no_harm(library):
    odd = "a\0b\ud800"
    id = library.conversations.start("kites", browser=odd).id
    library.conversations.record(id, odd, replace(REPLY, text=odd), {odd: odd})
    assert library.conversations.get(id, "kites").turns[0].question == "a\ufffdb\ufffd"
    for look_up in (library.game, lambda id: library.conversations.get(id, "kites")):
        with pytest.raises(NotFoundError):
            look_up(odd)
