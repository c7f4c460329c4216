"""What RulesPal says back. These classes are the JSON of the API and of `--json`, field for field."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, Self

from rulespal.engine import Mark, Scalar, Verdict
from rulespal.rulebook import Quote, Role, Rulebook

THE_RULE = "This is the rule"
"""Leads a reply that shows what decides the question, and leaves the verdict to the table."""


class Status(StrEnum):
    ANSWERED = "answered"
    UNSURE = "unsure"
    NEEDS_INFO = "needs_info"
    NOT_COVERED = "not_covered"


class Footing(StrEnum):
    """What a reply stands on."""

    RULED = "ruled"  # rules written as code decided the facts that are shown
    ANSWERED = "answered"  # a passage states the answer
    UNSURE = "unsure"  # the rule to read, and no verdict
    NEEDS_INFO = "needs_info"  # nothing yet
    NOT_COVERED = "not_covered"  # the documents do not say


@dataclass(frozen=True)
class Citation:
    quote: str
    section: str
    document: str
    role: Role
    url: str
    page: str | None = None
    seconds: float | None = None
    corrected: bool = False  # the owner has changed the words that were read

    @classmethod
    def of(cls, quote: Quote, rulebook: Rulebook) -> Self:
        document, place = quote.entry.document, quote.place
        title, url = quote.entry.section.title, rulebook.url(quote)
        return cls(quote.text, title, document.title, document.role, url, place.page, place.seconds, quote.is_corrected)


@dataclass(frozen=True)
class CitedRule:
    id: str
    quote: str
    url: str


@dataclass(frozen=True)
class CitedStep:
    """One line of arithmetic, and the rule that it follows."""

    text: str
    quote: str
    url: str


@dataclass(frozen=True)
class ShownFact:
    """A fact in a player's words."""

    name: str
    label: str
    text: str
    assumed: bool = False


@dataclass(frozen=True)
class Setting:
    """An option at one value, and both in a player's words."""

    name: str
    value: Scalar
    label: str
    text: str


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    check: str
    title: str
    text: str  # the verdict and its reason, or the question to answer next
    facts: dict[str, Any]
    value: Scalar = None
    number: int | None = None  # the figure that was asked for
    steps: list[CitedStep] = field(default_factory=list)
    rules: list[CitedRule] = field(default_factory=list)
    overridden: list[CitedRule] = field(default_factory=list)  # rules that applied but lost to an exception
    missing: list[str] = field(default_factory=list)  # `text` asks for the first
    assumed: dict[str, Any] = field(default_factory=dict)
    shown: list[ShownFact] = field(default_factory=list)  # `facts`, then `assumed`
    readings: list[str] = field(default_factory=list)  # the ways to play a point that the rules leave open
    remedies: list[str] = field(default_factory=list)  # single changes that would make the move legal
    marks: list[Mark] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)  # given facts that made no difference
    relevant: list[str] = field(default_factory=list)  # the facts that matter as things stand, for a form to show
    options: list[Setting] = field(default_factory=list)  # those that it read, and that are not at their default
    consulted: list[str] = field(default_factory=list)  # every option that it read
    variants: list[Setting] = field(default_factory=list)  # unset options, each at a value that would change it
    house_rules: list[Citation] = field(default_factory=list)  # those, or errata, that keep it from giving a verdict
    notices: list[str] = field(default_factory=list)  # the same, in words
    covered_by: list[Citation] = field(default_factory=list)  # added passages on a point that the pack leaves open

    @property
    def played_with(self) -> dict[str, Scalar]:
        return {option.name: option.value for option in self.options}


@dataclass(frozen=True)
class Offer:
    """A check that may fit a question that was not ruled on, with the facts that could be read."""

    check: str
    title: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class Chapter:
    """One part of a lesson."""

    title: str
    text: str  # written for teaching, by a pack's author; without it the citations are the lesson
    citations: list[Citation]
    amendments: list[Citation]  # the house rules, errata and the like that touch it
    players: int | None  # the table that a set-up is for

    @property
    def heading(self) -> str:
        return f"{self.title} for {self.players}" if self.players else self.title


@dataclass(frozen=True)
class Reply:
    status: Status
    text: str
    citations: list[Citation]
    yes_no: Literal["yes", "no"] | None = None
    number: int | None = None
    ruling: Ruling | None = None
    conversation: str = ""
    unit: str | None = None  # of `number`, if that is a time or a length
    deciding: list[str] = field(default_factory=list)  # the words of the book that `text` rests on
    walkthrough: bool = False  # the citations are one whole section, to be read in order
    offers: list[Offer] = field(default_factory=list)
    remembered: list[ShownFact] = field(default_factory=list)  # what the conversation knows about the player
    notices: list[str] = field(default_factory=list)
    lesson: list[Chapter] = field(default_factory=list)  # for a player who asked to be taught
    understood: str | None = None  # a follow-up, as the whole question that it was taken for
    decided: bool = False  # the first citation is a table's own decision
    share: str | None = None  # names this reply in a link, without giving the conversation away
    by_model: bool = False  # the larger model wrote `text`
    footing: Footing = field(init=False, default=Footing.UNSURE)

    def __post_init__(self) -> None:
        # Worked out here alone, so that it fits the rest in every copy, and in replies stored without it.
        ruled = self.ruling and self.status == Status.ANSWERED
        object.__setattr__(self, "footing", Footing.RULED if ruled else Footing(self.status))

    def noting(self, *notices: str) -> Self:
        return replace(self, notices=list(dict.fromkeys([*self.notices, *notices])))

    @property
    def open_point(self) -> str:
        """The sentence by which a pack leaves the question open, if one does. It is the same in any wording."""
        rules = self.ruling.rules if self.ruling and self.status == Status.NOT_COVERED else []
        return rules[0].quote if rules else ""


@dataclass(frozen=True)
class HouseRule:
    """One sentence of a game's house rules or errata, and what was understood of it."""

    id: str
    text: str
    document: str  # its key
    citation: Citation
    options: list[Setting]  # those that it sets, once it is confirmed
    checks: dict[str, str]  # the titles, by name, of the checks that show it in place of a verdict
    confirmed: bool


@dataclass(frozen=True)
class OptionInfo:
    name: str
    schema: dict[str, Any]  # as a fact's; `x-usual` is the book's value
    quote: str  # the sentence that gives the book's value
    value: Scalar  # the one in force


@dataclass(frozen=True)
class CheckInfo:
    name: str
    title: str
    schema: dict[str, Any]
    examples: list[dict[str, Any]]
    topic: str = ""
    question: str = ""  # what its ruling answers
    asks: dict[str, str] = field(default_factory=dict)  # by name, each question that the same facts can answer
