"""Who is asking, and under which name they reached the server."""

import hashlib
import hmac
import ipaddress
import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from fastapi import Request, Response

OWNER_COOKIE = "rulespal_owner_"
BROWSER_COOKIE = "rulespal_browser"
COOKIE_AGE = 400 * 24 * 3600  # the longest that browsers allow


@dataclass(frozen=True)
class Access:
    """`token` makes its holder the owner; `names` are the server's host names; `shared` is its address for phones."""

    token: Callable[[], str]  # looked up each time, so that renewing it signs everyone out of every server
    names: frozenset[str] = frozenset()
    shared: str | None = None

    def knows(self, host: str) -> bool:
        """A foreign site can point a name of its own at this server, but not a number or localhost."""
        name = name_in(host)
        return name == "localhost" or name in self.names or _address(name) is not None

    def is_cross_site(self, request: Request) -> bool:
        if site := request.headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        # Over plain HTTP a browser sends only Origin. A program sends neither.
        origin = request.headers.get("origin")
        return origin is not None and origin.partition("://")[2].lower() != request.headers.get("host", "").lower()

    def address_for(self, request: Request) -> str:
        """The address to hand to someone else, without its closing slash."""
        return self.shared if self.shared and is_loopback(request.url.hostname) else str(request.base_url).rstrip("/")

    def is_local(self, request: Request) -> bool:
        """Nobody else could open the address that this visitor would hand on."""
        return not self.shared and is_loopback(request.url.hostname)

    def is_owner(self, request: Request) -> bool:
        if not any(name.startswith(OWNER_COOKIE) for name in request.cookies):
            return False
        name, value = self._owner_cookie()
        return _same(request.cookies.get(name, ""), value)

    def sign_in(self, request: Request, response: Response, token: str) -> bool:
        if right := _same(token, self.token()):
            set_cookie(request, response, *self._owner_cookie())
        return right

    def sign_out(self, response: Response) -> None:
        response.delete_cookie(self._owner_cookie()[0])

    def _owner_cookie(self) -> tuple[str, str]:
        # Cookies ignore ports, so each library on one machine needs a cookie name of its own.
        token = self.token().encode()
        name, value = (hmac.new(token, use, hashlib.sha256).hexdigest() for use in (b"name", b"value"))
        return OWNER_COOKIE + name[:8], value


def browser_of(request: Request) -> str | None:
    browser = request.cookies.get(BROWSER_COOKIE, "")
    return browser if re.fullmatch(r"[0-9a-f]{32}", browser) else None


def set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, COOKIE_AGE, httponly=True, samesite="lax", secure=request.url.scheme == "https")


def name_in(host: str) -> str:
    """The name or number in a Host header, without its port."""
    try:
        return (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def is_loopback(name: str | None) -> bool:
    address = _address(name or "")
    return address.is_loopback if address else name == "localhost"


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
