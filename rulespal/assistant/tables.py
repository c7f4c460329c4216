"""How a game is played at a table: its options and its house rules, and the owner's say in both."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from rulespal.assistant.amendments import rules_in_play
from rulespal.assistant.house_rules import Meanings, house_rules_of, touches
from rulespal.assistant.topics import topics
from rulespal.errors import BadInputError, NotFoundError
from rulespal.library import Conversation, Game, Library
from rulespal.library.shelf import TABLE_KEY, Meaning
from rulespal.pack import Pack
from rulespal.reply import HouseRule, OptionInfo, Ruling
from rulespal.rulebook import Rulebook
from rulespal.rulebook.formats.result import Progress

MOST_RULES_READ = 100  # by the model, each time that a game's documents change
_CACHED_GAMES = 32

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Table:
    pack: Pack | None
    rulebook: Rulebook
    options: dict[str, Any]  # those that somebody has set, as JSON
    house_rules: list[HouseRule]

    def touching(self, ruling: Ruling) -> list[HouseRule]:
        if not self.pack or ruling.missing:
            return []
        return [rule for rule in self.house_rules if touches(self.pack, rule, ruling)]

    def described(self) -> list[OptionInfo]:
        options = self.pack.options if self.pack else {}
        return [
            OptionInfo(name, option.schema(), option.source, self.options.get(name, option.dump(option.usual)))
            for name, option in options.items()
        ]


class _Stored(NamedTuple):
    rulebook: Rulebook
    defaults: dict[str, Any]
    house_rules: list[HouseRule]
    meanings: Meanings


class Tables:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._stored_for = lru_cache(_CACHED_GAMES)(self._load)

    def of(self, talk: Conversation, given: Options | None = None) -> Table:
        """Each outranks the one before: the owner's defaults, confirmed rules, the table's options, those `given`."""
        stored, pack = self._stored(talk.slug), self._library.pack(talk.slug)
        rulebook, checked = rules_in_play(stored.rulebook, talk), self.checked(talk.slug, given or {})
        if not pack:
            return Table(None, rulebook, {}, [])
        rules = [rule for rule in stored.house_rules if rule.document not in talk.muted]
        if decisions := tuple(document for document in rulebook.documents if document.key == TABLE_KEY):
            rules += house_rules_of(pack, replace(rulebook, documents=decisions), {})
        written = {option.name: option.value for rule in rules if rule.confirmed for option in rule.options}
        return Table(pack, rulebook, stored.defaults | written | pack.kept_options(talk.options) | checked, rules)

    def checked(self, slug: str, options: Options) -> dict[str, Any]:
        if pack := self._library.pack(slug):
            return pack.checked_options(options)
        if options:
            raise BadInputError(f"{self._library.game(slug).title} has no checks, and so no options.")
        return {}

    def changed(self, slug: str, options: Options, changes: Options) -> dict[str, Any]:
        """`options` after `changes`, in which a null unsets one."""
        checked = self.checked(slug, changes)
        return {name: value for name, value in options.items() if name not in changes} | checked

    def defaults(self, slug: str) -> dict[str, Any]:
        return dict(self._stored(slug).defaults)

    def set_defaults(self, slug: str, changes: Options) -> None:
        self._library.set_options(slug, self.changed(slug, self.defaults(slug), changes))

    def house_rules(self, slug: str) -> list[HouseRule]:
        return list(self._stored(slug).house_rules)

    def house_rule(self, slug: str, id: str) -> HouseRule:
        for rule in self.house_rules(slug):
            if rule.id == id:
                return rule
        raise NotFoundError(f"There is no house rule {id[:40]!r}. Its document may have been changed or removed.")

    def topics(self, slug: str) -> dict[str, str]:
        """The checks that a house rule can hold back, with their titles."""
        return topics(pack) if (pack := self._library.pack(slug)) else {}

    def confirm(self, slug: str, id: str, options: Options | None = None, checks: Iterable[str] | None = None) -> None:
        """Say which options a rule sets, and which checks it changes beyond them. Given neither, as understood."""
        rule, known = self.house_rule(slug, id), self.topics(slug)
        if options is None and checks is None:
            options = {option.name: option.value for option in rule.options}
            checks = rule.checks if rule.confirmed or not options else ()
        names = tuple(dict.fromkeys(checks or ()))
        if unknown := [name for name in names if name not in known]:
            raise BadInputError(f"There is no check {unknown[0][:60]!r}. The checks are: {', '.join(known)}.")
        meaning = Meaning(self.checked(slug, options or {}), names, confirmed=True)
        self._library.note_meanings(slug, {rule.document: {id: meaning}})

    def unread(self, slug: str) -> list[HouseRule]:
        """The rules that neither the model nor the owner has looked at."""
        stored = self._stored(slug)
        return [rule for rule in stored.house_rules if rule.id not in stored.meanings.get(rule.document, {})]

    def understand(self, slug: str, read: Callable[[str], Meaning], progress: Progress) -> None:
        """Note what each new rule seems to mean. No option takes effect before the owner confirms it."""
        rules = self.unread(slug)[:MOST_RULES_READ]
        meanings: dict[str, dict[str, Meaning]] = {}
        for done, rule in enumerate(rules):
            progress("reading the house rules", done, len(rules))
            meanings.setdefault(rule.document, {})[rule.id] = read(rule.text)
        self._library.note_meanings(slug, meanings)

    def _stored(self, slug: str) -> _Stored:
        return self._stored_for(self._library.game(slug))

    def _load(self, game: Game) -> _Stored:
        rulebook, pack = self._library.rulebook(game.slug), self._library.pack(game.slug)
        if not pack or not game.revision:
            return _Stored(rulebook, {}, [], {})
        defaults, meanings = pack.kept_options(self._library.options(game.slug)), self._library.meanings(game.slug)
        return _Stored(rulebook, defaults, house_rules_of(pack, rulebook, meanings), meanings)
