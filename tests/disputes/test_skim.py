"""The probe's first look at a message, and how it is weighed against the model's answers."""

import copy
import re

import numpy as np
import pytest
import torch

from rulespal.disputes.message import message_of
from rulespal.disputes.queries import can_be_told, queries_for
from rulespal.disputes.skim import WHOLE, Signs, Skim
from rulespal.disputes.weighing import reading_of
from rulespal.games import installed
from rulespal.models.defaults import READER
from rulespal.models.probe import probes_of
from rulespal.pack.phrasings import GENERAL

LEARNT = ["catan", "dino-gardens", "monopoly", "pandemic", "tiny-epic-dinosaurs", "uno"]
CATAN = installed().packs["catan"]
TRADE = CATAN.check("bank_trade")
FACTS = TRADE.facts.declared
MESSAGE = message_of("I pay 3 bricks for a wool", {})
SIGNS = Signs(MESSAGE.text, [word.span() for word in re.finditer(r"\S+", MESSAGE.text)])


def tokens_for(name):
    [query] = queries_for(FACTS[name], MESSAGE)
    return {answer: [at for _, at in some] for answer, some in zip(query.values, SIGNS.of(query), strict=True)}


def test_a_number_or_an_option_is_pointed_at_where_it_stands():
    assert tokens_for("pays") == {"3": [2], "none": [WHOLE], "1": [WHOLE]}
    assert [tokens_for("resource")[one] for one in ("brick", "wool", "ore")] == [[3, WHOLE], [6, WHOLE], [WHOLE]]


def test_what_the_probe_has_not_learnt_is_left_to_the_model():
    skim = Skim({"bank_trade": np.zeros(8), f"{FACTS['pays'].question} here": np.eye(8)[2] * 9}, SIGNS)
    assert skim.chances(*queries_for(FACTS["pays"], MESSAGE)).argmax() == 0
    assert skim.chances(*queries_for(FACTS["gets"], MESSAGE)) is None
    one_option = Skim({f"{FACTS['resource'].question} brick": np.zeros(8)}, SIGNS)
    assert one_option.chances(*queries_for(FACTS["resource"], MESSAGE)) is None
    assert skim.log_odds(["bank_trade", "a_new_check"]) is None


@pytest.mark.parametrize("slug", LEARNT)
def test_the_probes_are_in_step_with_the_packs(slug):
    """After renaming an ask or rewording many facts, train them again: see docs/disputes.md."""
    pack = installed().packs[slug]
    facts = {fact for ask in pack.asks if can_be_told(pack.facts_of(ask)) for fact in pack.facts_of(ask)}
    queries = [query for fact in facts for query in queries_for(fact, MESSAGE)]
    assert probes_of(READER)
    for probe in probes_of(READER):
        assert sorted(probe.names) == LEARNT
        skim = Skim(probe.scores(slug, np.zeros((8, 1024), np.float32)), SIGNS)
        assert skim.log_odds([*(ask.name for ask in pack.asks), GENERAL]) is not None
        assert np.mean([skim.chances(query) is not None for query in queries]) > 0.95


def test_the_probe_scores_in_use_as_it_did_in_training():
    probe, states = probes_of(READER)[0], np.random.default_rng(0).normal(size=(9, 1024)).astype(np.float32)
    learning = copy.deepcopy(probe).requires_grad_()
    expected = learning(torch.from_numpy(states)[None], torch.ones(1, 9), learning.rows["uno"])[0].detach()
    assert np.array([*probe.scores("uno", states).values()]) == pytest.approx(expected.numpy(), abs=1e-3)


def chance_of_a_mix(skimmed, answered):
    fact = FACTS["mixed"]
    first, second = ({fact: [(True, p), (None, 1 - p)]} if p else {} for p in (skimmed, answered))
    return dict(reading_of(TRADE, [fact], first, second, MESSAGE, 1).guesses["mixed"]).get(True, 0)


def test_a_value_is_sure_only_if_the_probe_and_the_model_agree():
    assert chance_of_a_mix(0.97, 0.97) > 0.95
    assert 0.2 < chance_of_a_mix(0.97, 0.03) < 0.8
    assert 0.2 < chance_of_a_mix(0.03, 0.97) < 0.8


def test_only_the_model_is_tempered():
    assert chance_of_a_mix(0.9, None) == pytest.approx(0.9)
    assert chance_of_a_mix(None, 0.9) < 0.8
