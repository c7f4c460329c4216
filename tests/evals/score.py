"""Score RulesPal on the model-labelled sets beside this file, asking as any program would.

    .venv/bin/python tests/evals/score.py [SET...] [--every N] [--misses] [--taps N]

A set is a file of one case a line, and a case names its `game`. A dispute has a `verdict`, and a `value` if that is
`outcome`; a question is written as for `rulespal eval`. With `--taps`, a simulated player answers questions back from
a dispute's `facts`. No model may be trained on these sets. After learning from a set's misses, write a fresh one.
"""

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from rulespal import RulesPal
from rulespal.engine.facts import NEVER
from rulespal.games import installed

SETS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.jsonl"))}
FIRM = ("legal", "illegal", "outcome")


def marked(pal, name, every=1, taps=0):
    """Every so many cases of a set, each with its reply and its mark."""
    for line in SETS[name].read_text(encoding="utf-8").splitlines()[::every]:
        case = json.loads(line)
        reply = ask(pal, case)
        for _ in range(taps):
            reply = after_a_tap(pal, case, reply)
        yield case, reply, mark(case, reply)


def ask(pal, case):
    conversation = None
    for question in (*case.get("history", ()), case["question"]):
        reply = pal.ask(case["game"], question, conversation=conversation)
        conversation = reply.conversation
    return reply


def after_a_tap(pal, case, reply):
    """The player knows the facts of the dispute, and takes any other to be as usual."""
    if not (reply.ruling and reply.ruling.missing and "facts" in case):
        return reply
    fact = installed().packs[case["game"]].check(reply.ruling.check).facts.declared[reply.ruling.missing[0]]
    value = case["facts"].get(fact.name, None if fact.usual is NEVER else fact.dump(fact.usual))
    if value is None:
        return reply
    answer = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return pal.ask(case["game"], answer, conversation=reply.conversation)


def mark(case, reply):
    """One of "right", "wrong" (stated as fact) and "open" (no claim, where one was wanted)."""
    return mark_dispute(case, reply) if "verdict" in case else mark_question(case, reply)


def mark_dispute(case, reply):
    if reply.ruling:
        verdict = reply.ruling.verdict
    else:  # The text may answer too, and its mistakes count as much as the engine's.
        verdict = {"yes": "legal", "no": "illegal"}.get(reply.yes_no, None if reply.number is None else "outcome")
    values = (reply.number, reply.ruling and reply.ruling.value)
    if verdict in (case["verdict"], case.get("also", "")) and (verdict != "outcome" or case["value"] in values):
        return "right"
    return "wrong" if verdict in FIRM else "open"


def mark_question(case, reply):
    if case["kind"] == "unanswerable":
        return {"answered": "wrong", "not_covered": "right"}.get(reply.status, "open")
    given = reply.yes_no if case["kind"] == "yesno" else reply.number
    if reply.status != "answered" or given is None:
        return "open"
    return "right" if str(given) == str(case["answer"]) else "wrong"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"of {', '.join(SETS)}; by default all")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="ask only every Nth case")
    parser.add_argument("--misses", action="store_true", help="print each reply that is not right")
    parser.add_argument("--taps", type=int, default=0, metavar="N", help="answer up to N questions back")
    args = parser.parse_args()
    if unknown := set(args.sets) - set(SETS):
        parser.error(f"there is no set {unknown.pop()}")
    with tempfile.TemporaryDirectory() as home, RulesPal(home) as pal:
        for name in args.sets or SETS:
            games = defaultdict(Counter)
            for case, reply, given in marked(pal, name, args.every, args.taps):
                games[case["game"]][given] += 1
                if args.misses and given != "right":
                    print(f"  {given}: {case['question']}\n    {reply.text}")
            for game, marks in [*games.items(), ("in all", sum(games.values(), Counter()))]:
                print(f"{name}, {game}: {marks['right']} right, {marks['wrong']} wrong of {marks.total()}", flush=True)


if __name__ == "__main__":
    main()
