"""Small documents, and ways to look at a library."""

from rulespal.library import Source
from rulespal.reply import Citation, Reply, Status
from rulespal.rulebook import Role

RULES = Source("rules.md", b"# Kites\n\n## Set-up\n\nEach player takes 7 coins.\n\n## Turn\n\nDraw one wind card.\n")
NEW_RULES = Source("rules.md", RULES.data.replace(b"7 coins", b"5 coins"))
FAQ = Source("faq.md", b"# Questions\n\n## Passing\n\nYou may not pass.\n\n## Ties\n\nThe youngest player wins.\n")
REPLY = Reply(Status.ANSWERED, "7.", [Citation("Each player takes 7 coins.", "Set-up", "Kites", Role.RULEBOOK, "/")])


def keys(library, slug="kites"):
    return [document.key for document in library.rulebook(slug).documents]


def words(library, slug="kites"):
    return " ".join(entry.section.text for entry in library.rulebook(slug).entries)


def imported_games(library):
    return [game.slug for game in library.games() if not game.bundled]
