"""The tools, through the SDK's own client."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from mcp import Client, StdioServerParameters

from rulespal.assistant import Assistant
from rulespal.mcp import reading

MOVE = {"game": "dino-gardens", "check": "move", "facts": {"dino": "Bruno", "card": 3, "steps": 4}}
LISTING = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


def calling(server, *calls):
    async def run():
        async with Client(server) as client:
            return [await client.call_tool(name, arguments) for name, arguments in calls]

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in the main one.
        return thread.submit(asyncio.run, run()).result()


@pytest.fixture
def call(site):
    """A tool's structured content, or else the words of its error."""

    def call(name, **arguments):
        [result] = calling(f"http://127.0.0.1:{site.port}/mcp", (name, arguments))
        return result.content[0].text if result.is_error else result.structured_content

    return call


def test_the_command_serves_the_tools_on_standard_input_and_output(without_models):
    command = StdioServerParameters(command=sys.executable, args=["-m", "rulespal", "mcp"], env=without_models)
    search = ("search_rules", {"game": "catan", "query": "robber"})
    ruling, found = calling(command, ("run_check", MOVE), search)
    assert ruling.structured_content["verdict"] == "illegal"
    assert "robber" in found.structured_content["citations"][0]["quote"]


def test_standard_output_carries_the_protocol_alone(without_models):
    """The search fails to load the models, and so has warnings to give."""
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    search = {"name": "search_rules", "arguments": {"game": "uno", "query": "wild"}}
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "rulespal", "mcp"], env=without_models, text=True, **pipes) as server:
        for method, params in (("initialize", hello), ("tools/call", search)):
            print(json.dumps(LISTING | {"method": method, "params": params}), file=server.stdin, flush=True)
            assert "result" in json.loads(server.stdout.readline())
        assert (server.communicate()[0], server.returncode) == ("", 0)


def test_the_tools_never_spend_the_owner_s_larger_model(library, serving, mock, monkeypatch):
    monkeypatch.setenv("RULESPAL_LLM_URL", mock.url)
    site = serving(Assistant(library, waits_for_models=False))
    [reply] = calling(f"http://127.0.0.1:{site.port}/mcp", ("ask", {"game": "uno", "question": "Who goes first?"}))
    assert reply.structured_content["citations"] and not mock.listings and not mock.requests


def test_the_tools_return_what_the_routes_do(call, client):
    games = "/api/v1/games"
    assert call("list_games") == client.get(games).json()
    found = client.get(f"{games}/lanterns/search", params={"q": "boat upstream"}).json()
    assert call("search_rules", game="lanterns", query="boat upstream") == found
    assert "never move upstream" in found["citations"][0]["quote"]
    ruling = client.post(f"{games}/dino-gardens/checks/move", json={"facts": MOVE["facts"]}).json()
    assert call("run_check", **MOVE) == ruling


def test_a_search_needs_words_and_a_game(client):
    paths = ["lanterns/search", "lanterns/search?q=+", f"lanterns/search?q={'a' * 1001}", "nothing/search?q=boat"]
    assert [client.get(f"/api/v1/games/{path}").status_code for path in paths] == [422, 422, 422, 404]


def test_asking_and_searching_store_nothing(call, site):
    before = site.library.quota.usage()
    reply = call("ask", game="lanterns", question="Can a boat move upstream?")
    assert "never move upstream" in reply["citations"][0]["quote"]
    call("search_rules", game="lanterns", query="boat")
    assert site.library.quota.usage() == before


@pytest.mark.parametrize("game", ["catan", "tiny-epic-dinosaurs"])
def test_every_listed_check_can_be_described_and_its_example_run(call, site, game):
    listed = call("list_checks", game=game)
    assert len(json.dumps(listed)) < 15_000
    url, names = f"http://127.0.0.1:{site.port}/mcp", [name for check in listed["checks"] for name in check["asks"]]
    described = [
        r.structured_content for r in calling(url, *(("describe_check", {"game": game, "check": n}) for n in names))
    ]
    runs = (("run_check", {"game": game, "check": one["name"], "facts": one["example"]}) for one in described)
    for one, ruling in zip(described, calling(url, *runs), strict=True):
        assert one["rules"] and set(ruling.structured_content["missing"]) <= set(one["facts"])


def test_a_section_is_read_with_its_subsections_by_either_name(call):
    [document] = call("read_contents", game="lanterns")["documents"]
    [name] = [heading["section"] for heading in document["sections"] if heading["title"] == "Your turn"]
    section = call("read_section", game="lanterns", section=name)
    assert "## Rowing" in section["text"] and "never move upstream" in section["text"] and section["next"] is None
    assert call("read_section", game="lanterns", section="your turn") == section


def test_long_contents_and_sections_come_in_pieces(call, new_game):
    cards = "".join(f"### Card {n}\n\n{'It scores one point more. ' * 3}\n\n" for n in range(reading.MOST_HEADINGS))
    game = new_game(f"# Deck\n\n## Aim\n\nScore.\n\n## Cards\n\n{cards}")
    rest = call("read_contents", game=game, start=call("read_contents", game=game)["next"])
    assert (rest["documents"][0]["sections"][-1]["title"], rest["next"]) == ("Card 299", None)
    first = call("read_section", game=game, section="Cards")
    second = call("read_section", game=game, section="Cards", start=first["next"])
    assert (first["text"] + second["text"]).count("# Card ") == reading.MOST_HEADINGS


@pytest.mark.parametrize(
    ("name", "arguments", "advice"),
    [
        ("list_checks", {"game": "Dino Gardens"}, "Did you mean 'dino-gardens'"),
        ("search_rules", {"game": "zzzz\0", "query": "boat"}, "list_games"),
        ("search_rules", {"game": "lanterns", "query": " "}, "blank"),
        ("read_section", {"game": "lanterns", "section": "Sailing"}, "read_contents"),
        ("run_check", MOVE | {"check": "fly"}, "Its checks are: "),
        ("run_check", MOVE | {"facts": {"wings": 2}}, "describe_check"),
        ("run_check", MOVE | {"facts": {"dino": "Rex"}}, "one of"),
        ("run_check", MOVE | {"option": {}}, "It takes: game, check, facts, options."),
        ("describe_check", {"game": "lanterns", "check": "move"}, "has no checks"),
    ],
)
def test_an_error_says_how_to_mend_the_call(call, name, arguments, advice):
    assert advice in call(name, **arguments)


def test_the_guard_of_the_api_stands_before_the_tools(client):
    def post(body=LISTING, **headers):
        return client.post("/mcp", json=body, headers={"Accept": "application/json, text/event-stream"} | headers)

    tools = post(Host="table.test").json()["result"]["tools"]
    assert len(tools) == 8 and all(tool["annotations"]["readOnlyHint"] for tool in tools)
    refused = [post(Host="other.test"), post(Origin="http://other.test"), post(LISTING | {"pad": "x" * 70_000})]
    assert [response.status_code for response in refused] == [400, 403, 413]


def test_no_stream_is_held_open(client):
    with client.stream("GET", "/mcp", headers={"Accept": "text/event-stream"}) as response:
        assert response.status_code == 405
