"""Measure speed and memory, and print the rows of docs/benchmark.md. Run it on an otherwise idle machine."""

import argparse
import json
import random
import shlex
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from bench_site import RULESPAL, Site, run, serving

from rulespal.assistant import Assistant
from rulespal.assistant.rulings import ruling_of
from rulespal.engine import decide
from rulespal.games import installed
from rulespal.library import Library, Source
from rulespal.pack.phrasings import GENERAL
from rulespal.rulebook.formats import read_file

Row = tuple[str, str]
Asked = tuple[str, str]  # a game's slug, and a question
PACKS = installed().packs
SAMPLE = 60
PLAYERS = 20


def phrasings(general: bool) -> list[Asked]:
    """The packs' general questions, or their disputes, in a fixed shuffle."""
    found = [
        (slug, phrasing.text)
        for slug, pack in PACKS.items()
        for phrasing in pack.phrasings
        if (phrasing.check == GENERAL) == general
    ]
    random.Random(0).shuffle(found)
    return found


def add_references(home: Path, command: Sequence[str] = RULESPAL) -> None:
    """Each reference as an imported game, so that its questions go to the text and not to the engine."""
    for slug, pack in PACKS.items():
        run(home, "add", pack.folder / "rules.md", "--game", f"text-{slug}", command=command)


def text_replies(site: Site, questions: Iterable[Asked]) -> list[float]:
    return [site.ask(f"text-{slug}", question) for slug, question in questions]


def spread(seconds: Sequence[float]) -> str:
    return f"median {median(seconds) * 1000:.0f} ms, 95th percentile {quantiles(seconds, n=20)[-1] * 1000:.0f} ms"


def commands(home: Path, _: argparse.Namespace) -> Iterator[Row]:
    slug, pack = next(iter(PACKS.items()))
    facts = home.parent / "facts.json"
    facts.write_text(json.dumps(pack.examples[pack.checks[0].name][0]))
    for arguments in (["--help"], ["show", slug], ["check", slug, pack.checks[0].name, "--facts", str(facts)]):
        yield f"`rulespal {arguments[0]}`", f"{median(run(home, *arguments)[0] for _ in range(5)):.2f} s"


def checks(home: Path, _: argparse.Namespace) -> Iterator[Row]:
    def seconds(job: Callable[[], object]) -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    times = []
    for pack in PACKS.values():
        for case in pack.cases:
            check = pack.check(case.check)
            decided = partial(decide, check, case.facts, options=case.options)
            runs = [seconds(lambda: ruling_of(pack, check, decided())) for _ in range(5)]  # noqa: B023
            times.append((median(runs) * 1000, f"{pack.slug} {check.name}"))
    slowest, name = max(times)
    yield "A structured check", f"median {median(t for t, _ in times):.2f} ms, slowest {slowest:.1f} ms ({name})"


def replies(home: Path, args: argparse.Namespace) -> Iterator[Row]:
    questions = phrasings(general=True)
    add_references(home)
    with serving(home) as site:
        yield "Start, to pages served", f"{site.seconds_to_pages:.1f} s"
        ours = text_replies(site, questions[:SAMPLE])
        yield "Reply to a new question", spread(ours)
        yield "First quotes", spread([site.first_quotes(f"text-{s}", q) for s, q in questions[SAMPLE : 2 * SAMPLE]])
        yield (
            "A dispute ruled from plain words",
            spread([site.ask(*asked) for asked in phrasings(general=False)[:SAMPLE]]),
        )
        yield crowd(site, questions[2 * SAMPLE :][:PLAYERS])
    if args.against:
        other, command = home.with_name("other"), shlex.split(args.against)
        add_references(other, command)
        with serving(other, command) as site:
            theirs = text_replies(site, questions[:SAMPLE])
        yield "The other program's reply", f"{spread(theirs)}: {median(theirs) / median(ours):.1f} times as long"


def crowd(site: Site, questions: Sequence[Asked]) -> Row:
    with ThreadPoolExecutor(PLAYERS) as players:
        waits = [players.submit(site.ask, f"text-{slug}", question) for slug, question in questions]
        views = []
        while not all(wait.done() for wait in waits):
            views.append(site.view(questions[0][0]))
            time.sleep(0.2)
    last = max(wait.result() for wait in waits)
    return f"{PLAYERS} questions at once", f"all answered in {last:.1f} s; slowest viewer page {max(views):.2f} s"


def memory(home: Path, args: argparse.Namespace) -> Iterator[Row]:
    """Every phrasing is asked once: in turn of a bundled game, and of its text alone."""
    questions = phrasings(general=True) + phrasings(general=False)
    random.Random(0).shuffle(questions)
    add_references(home)
    held = []
    with serving(home) as site:
        for n, (slug, question) in enumerate(questions[: args.questions], 1):
            site.ask(f"text-{slug}" if n % 2 else slug, question)
            if n % (args.questions // 4) == 0:
                held.append(f"{site.gigabytes:.2f} GB after {n:,}")
    yield "Memory while serving", ", ".join(held)


def many_games(home: Path, _: argparse.Namespace) -> Iterator[Row]:
    questions = phrasings(general=True)[:SAMPLE]
    add_references(home)
    library, medians = Library(home), []
    library.reader = read_file
    for games in (10, 1000):
        for n in range(len(library.games()), games):
            rules = f"# Game {n}\n\n## Set-up\n\nEach player of game {n} takes {n} coins."
            library.add(f"game-{n}", [Source("rules.md", rules.encode())])
        with serving(home) as site:
            medians.append(median(text_replies(site, questions)))
            before = site.gigabytes
            for n in range(games - 300, games) if games > 300 else ():
                site.ask(f"game-{n}", "How many coins do I take?")
            growth = site.gigabytes - before
    yield (
        "1,000 games against 10",
        f"{medians[1] / medians[0]:.2f} times as long; {growth:+.2f} GB after asking 300 more",
    )


def big_book(home: Path, _: argparse.Namespace) -> Iterator[Row]:
    slug, pack = next(iter(PACKS.items()))
    text = (pack.folder / "rules.md").read_text(encoding="utf-8").partition("\n")[2]
    library = Library(home)
    for copies in (1, 10):
        # Each copy differs in every sentence, so that no cache can pass one off as another.
        book = "".join(text.replace(". ", f" in variant {n}. ") for n in range(copies))
        library.add(f"size-{copies}", [Source("rules.md", f"# Rules\n{book}".encode())])
        Assistant(library).prepare(f"size-{copies}")
    questions = [question for game, question in phrasings(general=True) if game == slug][:SAMPLE]
    with serving(home) as site:
        usual, big = (median(site.ask(f"size-{copies}", question) for question in questions) for copies in (1, 10))
    yield "A book ten times the size", f"{big / usual:.2f} times as long"


def imports(home: Path, args: argparse.Namespace) -> Iterator[Row]:
    for n, path in enumerate(args.imports):
        seconds, gigabytes = run(home, "add", path, "--game", f"import-{n}")
        yield f"`rulespal add {path.name}`, to searchable", f"{seconds:.0f} s, {gigabytes:.1f} GB"


PARTS = {part.__name__: part for part in (commands, checks, replies, many_games, big_book, imports, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--against", metavar="COMMAND", help="another program with the same add, serve and ask")
    parser.add_argument("--imports", metavar="FILE", nargs="+", type=Path, default=[], help="rulebooks to time")
    parser.add_argument("--questions", type=int, default=2000, help="how many to ask while watching memory")
    args = parser.parse_args()
    for name in args.only:
        with tempfile.TemporaryDirectory() as scratch:
            for measure, figure in PARTS[name](Path(scratch) / "home", args):
                print(f"| {measure} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
