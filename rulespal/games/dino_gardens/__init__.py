"""Dino Gardens: plant, grow and eat a garden, and keep clear of Terrible T-Rex."""

from pathlib import Path

from rulespal.games.dino_gardens import (
    battle_setup,
    battles,
    bonuses,
    cut_short,
    first_turn,
    garden,
    health,
    meteor,
    movement,
    paths,
    planting,
    scoring,
    setup,
    silences,
    trex,
    trex_battles,
    turns,
)
from rulespal.pack import Pack, bundled_folder

PACK = Pack(
    "dino-gardens",
    bundled_folder("dino-gardens"),
    checks=[
        *(movement.move, paths.path, cut_short.cut_short),
        *(planting.plant, garden.grow, garden.eat),
        *(battles.battle, battle_setup.set_up_battle),
        *(trex.move_trex, trex.move_hat, trex.reach_hat, trex_battles.trex_battle, trex_battles.award),
        *(turns.turn, turns.swap, health.health, turns.end_stage),
        *(setup.set_up, setup.teams, setup.deal, setup.deal_table, first_turn.first_turn),
        *(meteor.meteor, scoring.score, scoring.plant_value, bonuses.claim_bonus, scoring.champion),
        silences.silence,
    ],
    words=Path(__file__).parent,
)
