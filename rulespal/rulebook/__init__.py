"""Documents, sections and quotes, and the readers that make them from files."""

from rulespal.rulebook.book import QUOTE_LIMIT, Entry, Quote, Rulebook, entries_of, slugify
from rulespal.rulebook.document import Document, Place, Role, Section

__all__ = ["QUOTE_LIMIT", "Document", "Entry", "Place", "Quote", "Role", "Rulebook", "Section", "entries_of", "slugify"]
