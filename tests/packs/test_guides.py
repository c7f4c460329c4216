"""The manual's examples, run as a reader would run them."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"(?:(Add to|Replace|Write) `([^`]+)`:\n\n)?```(\w+)\n(.*?)```", re.S)


def run(*arguments, folder):
    environment = os.environ | {"RULESPAL_HOME": str(folder / "home"), "PYTHONPATH": str(folder / "site")}
    environment.pop("RULESPAL_DATABASE_URL", None)
    done = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_console(block, folder):
    for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.M):
        program, *arguments = shlex.split(command)
        if program == "python":  # Into a folder of its own, so that the test leaves its environment as it was.
            printed = run(*arguments, "--no-build-isolation", "--no-index", "--target", "site", folder=folder)
        else:
            printed = run("-m", program, *arguments, folder=folder)
        assert expected in printed


def test_the_pack_guide_leads_to_a_ruling_in_the_chat(tmp_path):
    blocks = BLOCK.findall((DOCS / "packs.md").read_text(encoding="utf-8"))
    for verb, name, language, block in blocks:
        if language == "console":
            run_console(block, tmp_path)
        else:
            path = tmp_path / "tea-party" / "rulespal_tea_party" / name
            before = path.read_text(encoding="utf-8") + "\n\n" if verb == "Add to" else ""
            path.write_text(before + block, encoding="utf-8")
    assert "[ruled]" in blocks[-1][-1]
    assert "tea-party" in run("-m", "rulespal", "list", folder=tmp_path)


def test_the_python_example_runs(tmp_path):
    [(_, _, _, example)] = BLOCK.findall((DOCS / "python.md").read_text(encoding="utf-8"))
    assert "chess" in run("-c", example, folder=tmp_path)
