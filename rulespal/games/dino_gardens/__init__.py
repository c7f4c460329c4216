"""Dino Gardens: plant, grow and eat a garden, and keep clear of Terrible T-Rex."""

from pathlib import Path

from rulespal.games.dino_gardens.movement import move
from rulespal.pack import Pack, bundled_folder

PACK = Pack("dino-gardens", bundled_folder("dino-gardens"), checks=[move], words=Path(__file__).parent)
