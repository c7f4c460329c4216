import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from rulespal.cli import build_parser
from rulespal.library import Source
from tests.library.samples import imported_games


def test_add_list_show_ask_and_remove(rulespal):
    assert "2 sections" in rulespal("add", "rules.md", "--game", "kites").out
    assert "Kites" in rulespal("list").out
    assert "rules.md" in rulespal("list", "kites").out
    [document] = json.loads(rulespal("show", "kites", "--json").out)["documents"]
    assert document["sections"][0] == {"title": "Set-up", "level": 1, "text": "Each player takes 7 coins."}
    reply = json.loads(rulespal("ask", "kites", "How many coins does each player take?", "--json").out)
    assert reply["citations"][0]["quote"] == "Each player takes 7 coins."
    assert rulespal("remove", "kites").status == 0
    assert "kites" not in rulespal("list").out


def test_check_rules_on_the_examples_that_it_lists(rulespal):
    check = json.loads(rulespal("check", "dino-gardens", "--json").out)["checks"][0]
    Path("facts.json").write_text(json.dumps(check["examples"][0]))
    command = ("check", "dino-gardens", check["name"], "--facts", "facts.json")
    ruling = json.loads(rulespal(*command, "--json").out)
    assert ruling["check"] == check["name"]
    assert ruling["verdict"] != "needs_info"
    assert ruling["text"] in rulespal(*command).out


def test_what_would_make_a_move_legal_is_not_printed_as_a_fact(rulespal):
    Path("facts.json").write_text(json.dumps({"dino": "Bruno", "card": 3, "steps": 4}))
    assert "Allowed with: Card says: 4" in rulespal("check", "dino-gardens", "move", "--facts", "facts.json").out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("add missing.md --game kites", "no such file"),
        ("add rules.md empty.txt --game kites", "empty"),
        ("add binary.txt --game kites", "binary"),
        ("show chess", "no game 'chess'"),
        ("ask chess why", "no game 'chess'"),
        ("ask dino-gardens ' '", "question"),
        ("check dino-gardens juggling", "juggling"),
        ("check dino-gardens move --facts rules.md", "not JSON"),
        ("check dino-gardens move --facts list.json", "JSON object"),
        ("remove dino-gardens", "bundled"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(rulespal, library, command, cause):
    for name, data in {"empty.txt": b"", "binary.txt": bytes(range(256)) * 8, "list.json": b"[]"}.items():
        Path(name).write_bytes(data)
    status, out, err = rulespal(*shlex.split(command))
    assert (status, out) == (1, "")
    assert cause in err
    assert imported_games(library) == []


def test_a_missing_model_is_a_notice(rulespal, library, without_models):
    command = [sys.executable, "-m", "rulespal", "add", "rules.md", "--game", "kites"]
    done = subprocess.run(command, env={**without_models, "RULESPAL_HOME": str(library.home)}, capture_output=True)
    assert done.returncode == 0
    assert b"searched by keywords" in done.stderr
    assert imported_games(library) == ["kites"]


def test_a_title_cannot_steer_the_terminal(rulespal, library):
    library.add("kites", [Source("a.md", b"Some rules.")], title="Kites \x1b[2J")
    assert "\x1b" not in rulespal("list").out


def test_every_example_in_the_help_parses():
    parser = build_parser()
    commands = parser._subparsers._group_actions[0].choices.values()
    lines = [line.strip() for each in (parser, *commands) for line in (each.epilog or "").splitlines()]
    examples = [shlex.split(line)[1:] for line in lines if line.startswith("rulespal ")]
    assert len(examples) > len(commands)
    assert all(parser.parse_args(example).run for example in examples)


@pytest.mark.parametrize("command", ["", "show dino-gardens", "check dino-gardens"])
def test_quick_commands_import_nothing_heavy(rulespal, command):
    code = f"import sys, rulespal.cli; rulespal.cli.main({command.split()}); print(*sys.modules, file=sys.stderr)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr.split()
    assert not {"alembic", "torch", "transformers", "faiss", "fastapi", "pypdfium2"} & set(modules)
