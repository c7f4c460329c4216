"""Tiny Epic Dinosaurs: one module for each part of a round."""

from pathlib import Path

from rulespal.games.tiny_epic_dinosaurs import placing
from rulespal.pack import Pack, bundled_folder

SLUG = "tiny-epic-dinosaurs"

PACK = Pack(SLUG, bundled_folder(SLUG), checks=[*placing.CHECKS], words=Path(__file__).parent)
