"""The commands for the table: ask, check and show."""

import argparse
import json
import sys
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Any

from rulespal.cli.common import add_command, add_game_argument, add_json_option, notice, print_json, quick_imports, say
from rulespal.cli.options import add_options, options_of
from rulespal.errors import BadInputError

if TYPE_CHECKING:
    from rulespal.reply import Reply, Ruling


def register(subparsers: Any) -> None:
    parser = add_command(
        subparsers, "ask", ask, "answer a question, with the words that prove it", 'ask my-game "Can I pass?"'
    )
    add_game_argument(parser)
    parser.add_argument("question", metavar="QUESTION", nargs="+")
    parser.add_argument("--conversation", metavar="ID", help="follow up on an earlier reply")
    add_options(parser, "a way of playing, for this conversation")
    add_json_option(parser)

    examples = ("check my-game", "check my-game move --facts facts.json")
    parser = add_command(subparsers, "check", check, "rule on a move, or list a game's checks", *examples)
    add_game_argument(parser)
    parser.add_argument("name", metavar="NAME", nargs="?", help="the check; leave it out to list them")
    parser.add_argument("--facts", metavar="FILE", help="a JSON object of facts, or - for standard input")
    add_options(parser, "a way of playing, for this check")
    add_json_option(parser)

    parser = add_command(subparsers, "show", show, "print a game's rulebook", "show my-game", "show my-game --contents")
    add_game_argument(parser)
    parser.add_argument("--contents", action="store_true", help="print only the table of contents")
    add_json_option(parser)


def ask(args: argparse.Namespace) -> None:
    from rulespal.assistant import Assistant
    from rulespal.library import Library

    reply = Assistant(Library()).ask(args.game, " ".join(args.question), args.conversation, options=options_of(args))
    if args.json:
        print_json(reply)
    else:
        _print_reply(reply)


def check(args: argparse.Namespace) -> None:
    with quick_imports():
        from rulespal.assistant import Assistant
        from rulespal.library import Library

    assistant = Assistant(Library())
    if args.name is None:
        _print_checks(assistant.checks(args.game), args)
        return
    ruling = assistant.check(
        args.game, args.name, _read_facts(args.facts) if args.facts else {}, options=options_of(args)
    )
    if args.json:
        print_json(ruling)
        return
    say(f"[{ruling.verdict.replace('_', ' ')}] {ruling.text}", *_grounds(ruling))
    say(*(f"  “{rule.quote}”" for rule in ruling.rules))


def show(args: argparse.Namespace) -> None:
    with quick_imports():
        from rulespal.library import Library

    documents = Library().rulebook(args.game).documents
    if args.json:
        print_json({"documents": [_document_json(document) for document in documents]})
        return
    for document in documents:
        say(f"# {document.title}", "")
        for section in document.sections:
            if args.contents:
                say(f"{'  ' * section.level}{section.title}")
            else:
                say(f"{'#' * (section.level + 1)} {section.title}", "", *([section.text, ""] if section.text else []))


def _document_json(document: Any) -> dict[str, Any]:
    sections = [{"title": each.title, "level": each.level, "text": each.text} for each in document.sections]
    return {"title": document.title, "role": document.role, "sections": sections}


def _read_facts(name: str) -> dict[str, Any]:
    from rulespal.library import Source

    data = sys.stdin.buffer.read() if name == "-" else Source.of(Path(name)).data
    try:
        facts = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"The facts in {name} are not JSON: {error}") from error
    if not isinstance(facts, dict):
        raise BadInputError(f'The facts in {name} must be a JSON object, such as {{"name": "value"}}.')
    return facts


def _print_checks(checks: list[Any], args: argparse.Namespace) -> None:
    if args.json:
        fields = ("name", "title", "schema", "examples")
        print_json({"checks": [{field: getattr(each, field) for field in fields} for each in checks]})
        return
    if not checks:
        say(f'This game has no checks. Ask instead: rulespal ask {args.game} "..."')
    for each in checks:
        say(f"{each.name}: {each.title}", f"    facts: {', '.join(each.schema['properties'])}")


def _print_reply(reply: "Reply") -> None:
    from rulespal.assistant.presentation import origin

    say(f"[{reply.footing.replace('_', ' ')}] {reply.text}")
    if reply.ruling:
        say(*_grounds(reply.ruling))
    for citation in reply.citations:
        say("", f"  “{citation.quote}”".replace("\n", "\n   "), f"    {origin(citation)}")
    for offer in reply.offers:
        say("", f"  This check may fit: {offer.check} ({offer.title}), with the facts {json.dumps(offer.facts)}")
    for text in reply.notices:
        notice(text)
    if reply.status == "needs_info":
        notice(f"To answer, ask again with --conversation {reply.conversation}")


def _grounds(ruling: "Ruling") -> list[str]:
    from rulespal.assistant.presentation import unused

    return [
        *(f"  {'Assumed' if fact.assumed else 'Given'}: {fact.label}: {fact.text}" for fact in ruling.shown),
        *([f"  {unused(ruling)}"] if ruling.unused else []),
        *(f"  Option: {option.label}: {option.text}" for option in ruling.options),
        *(f"  {step.text}" for step in ruling.steps),
        *(f"  One reading: {reading}" for reading in ruling.readings),
        *(f"  Allowed with: {remedy}" for remedy in ruling.remedies),
        *(f"  To play it otherwise: --option {one.name}={quote(json.dumps(one.value))}" for one in ruling.variants),
        *([f"  Missing facts: {', '.join(ruling.missing)}"] if ruling.missing else []),
    ]
