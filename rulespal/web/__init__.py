"""The site and the HTTP API: thin fronts on the assistant and the library."""

from rulespal.web.server import serve

__all__ = ["serve"]
