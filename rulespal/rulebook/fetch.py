"""Download a file, a web page or a YouTube video's captions.

For the command line only: a server that fetched whatever address a visitor typed would open its own network to them.
"""

import html
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from email.message import Message
from functools import partial
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

import requests
import youtube_transcript_api as youtube

from rulespal.errors import BadInputError
from rulespal.rulebook.formats.blocks import one_line
from rulespal.rulebook.formats.enclosed import with_linked_pictures
from rulespal.rulebook.formats.limits import MOST_MARKUP_BYTES, check_size
from rulespal.rulebook.formats.transcript import video_address

_SILENCE_SECONDS, _MOST_SECONDS, _PICTURE_SECONDS = 30, 900, 120
_AGENT = {"User-Agent": "RulesPal"}
# YouTube names a video's own sound track like "de-DE.4", and its dubs with other numbers.
_ORIGINAL_SOUND = re.compile(r'"(?:audioTrackId|id)": ?"([a-z]{2,3})(?:-\w+)?\.4"')
_SAVE_IT = "Open it in a browser, save it, and add that file."
_PASTE_IT = 'Open the video, choose "Show transcript", paste that into a text file, and add the file.'


class Fetched(NamedTuple):
    """`data` holds all that is needed to read it again."""

    name: str
    data: bytes


class _Session(requests.Session):
    original_language: str | None = None  # of a video with several sound tracks; the caption library does not tell it

    def request(self, *arguments: Any, **options: Any) -> requests.Response:
        # The caption library sets no time-out of its own.
        response = super().request(*arguments, **{"timeout": _SILENCE_SECONDS, **options})
        if response.request.method == "POST" and (track := _ORIGINAL_SOUND.search(response.text)):
            self.original_language = track[1]
        return response


def fetch(url: str, language: str | None = None) -> Fetched:
    """Download what `url` names, or raise BadInputError with the reason. `language` picks a video's captions."""
    try:
        with _Session() as session:
            if urlsplit(url).scheme not in ("http", "https"):
                raise BadInputError(f"{url} is not a web address: it must start with http:// or https://.")
            video = _video_id(url)
            return _captions(session, video, language) if video else _download(session, url)
    except requests.Timeout as error:
        raise BadInputError(f"{url} did not answer within {_SILENCE_SECONDS} seconds.") from error
    except requests.TooManyRedirects as error:
        raise BadInputError(f"{url} redirects without end. {_SAVE_IT}") from error
    except requests.exceptions.SSLError as error:
        raise BadInputError(f"{url} has no valid security certificate.") from error
    except requests.exceptions.ChunkedEncodingError as error:
        raise BadInputError(f"The download of {url} was cut short. Try again.") from error
    except ValueError as error:
        raise BadInputError(f"{url} is not a valid web address, or redirects to one that is not.") from error
    except requests.RequestException as error:
        raise BadInputError(f"{url} could not be reached. Check the address and the connection.") from error


def _download(session: requests.Session, url: str) -> Fetched:
    with session.get(url, stream=True, headers=_AGENT) as response:
        status = f"{response.status_code} {response.reason}"
        if response.status_code in (401, 403, 429):
            raise BadInputError(f"{url} blocked the download ({status}). {_SAVE_IT}")
        if not response.ok:
            raise BadInputError(f"{url} could not be downloaded: the server answered {status}.")
        declared = response.headers.get("Content-Length", "")
        check_size(url, int(declared) if declared.isdecimal() else 0)
        data, deadline = bytearray(), time.monotonic() + _MOST_SECONDS
        for chunk in response.iter_content(1 << 16):
            data += chunk
            check_size(url, len(data))
            if time.monotonic() > deadline:
                raise BadInputError(f"{url} took more than {_MOST_SECONDS // 60} minutes to download. {_SAVE_IT}")
    headers = Message()
    headers["Content-Disposition"] = response.headers.get("Content-Disposition", "")
    address = urlsplit(response.url)
    name = PurePosixPath((headers.get_filename() or unquote(address.path)).replace("\\", "/")).name
    file = bytes(data)
    if "html" in response.headers.get("Content-Type", "") or name.lower().endswith(".md"):
        file = with_linked_pictures(file, partial(_picture, session, response.url, time.monotonic() + _PICTURE_SECONDS))
    return Fetched(one_line(name) or address.hostname or "download", file)


def _picture(session: requests.Session, page: str, deadline: float, link: str) -> bytes | None:
    """Only from the site that the user named, since a page could link to anything on the user's own network."""
    with suppress(requests.RequestException, ValueError):
        url, data = urljoin(page, link), bytearray()
        site = "{0.scheme}://{0.netloc}/".format(urlsplit(page))
        if url.startswith(site) and time.monotonic() < deadline:
            with session.get(url, stream=True, allow_redirects=False, headers=_AGENT) as response:
                for chunk in response.iter_content(1 << 16):
                    data += chunk
                    if len(data) > MOST_MARKUP_BYTES or time.monotonic() > deadline:
                        return None
                return bytes(data) if response.ok else None
    return None


def _video_id(url: str) -> str | None:
    address = urlsplit(url)
    host = (address.hostname or "").removeprefix("www.").removeprefix("m.").removeprefix("music.")
    if host not in ("youtube.com", "youtu.be", "youtube-nocookie.com"):
        return None
    path = address.path.strip("/")
    in_path = host == "youtu.be" or path.startswith(("embed/", "shorts/", "live/", "v/"))
    video = path.rpartition("/")[2] if in_path else parse_qs(address.query).get("v", [""])[0]
    if len(video) != 11 or not video.replace("-", "0").replace("_", "0").isalnum():
        raise BadInputError(f"{url} is a YouTube link, but not to one video.")
    return video


def _best_track(tracks: Sequence[youtube.Transcript], wanted: str | None, spoken: str | None) -> youtube.Transcript:
    """Written captions in the spoken language, or else automatic ones. Each dub has automatic captions too."""

    def language(code: str) -> str:
        return code.lower().partition("-")[0]

    if wanted:
        offered = ", ".join(sorted({track.language_code for track in tracks}))
        exact = [track for track in tracks if "-" in wanted and track.language_code.lower() == wanted.lower()]
        tracks = exact or [track for track in tracks if language(track.language_code) == language(wanted)]
        if not tracks:
            raise BadInputError(f"The video has no captions in {wanted!r}. It has: {offered}.")
    heard = {language(track.language_code) for track in tracks if track.is_generated}

    def rank(track: youtube.Transcript) -> tuple[bool, ...]:
        own = language(track.language_code)
        return own != spoken, own not in heard, track.is_generated, own != "en"

    return min(tracks, key=rank)


def _captions(session: _Session, video: str, language: str | None) -> Fetched:
    address = video_address(video)
    try:
        tracks = list(youtube.YouTubeTranscriptApi(http_client=session).list(video))
        if not tracks:
            raise youtube.TranscriptsDisabled(video)
        cues = _best_track(tracks, language, session.original_language).fetch()
    except (youtube.RequestBlocked, youtube.PoTokenRequired) as error:
        raise BadInputError(f"YouTube blocked the request for {address} from this network. {_PASTE_IT}") from error
    except youtube.TranscriptsDisabled as error:
        raise BadInputError(f"The video {address} has no captions.") from error
    except youtube.AgeRestricted as error:
        raise BadInputError(f"The video {address} is age-restricted. {_PASTE_IT}") from error
    except (youtube.VideoUnavailable, youtube.VideoUnplayable) as error:
        raise BadInputError(f"The video {address} is unavailable: it is private, removed or mistyped.") from error
    except (youtube.YouTubeTranscriptApiException, SyntaxError, KeyError, requests.JSONDecodeError) as error:
        raise BadInputError(f"YouTube's answer for {address} could not be understood. {_PASTE_IT}") from error
    header = [f"{key}: {value}" for key, value in {**_credits(session, address), "Source": address}.items()]
    body = [f"{_clock(c.start)} --> {_clock(c.start + c.duration)}\n{html.escape(one_line(c.text))}" for c in cues]
    return Fetched(f"youtube-{video}.vtt", "\n\n".join(["\n".join(["WEBVTT", *header]), *body, ""]).encode())


def _credits(session: requests.Session, address: str) -> dict[str, str]:
    try:
        about = session.get("https://www.youtube.com/oembed", params={"url": address, "format": "json"}).json()
        return {"Title": one_line(about["title"]), "Channel": one_line(about["author_name"])}
    except (requests.RequestException, KeyError, TypeError):
        return {}  # The captions are of use without them.


def _clock(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"
