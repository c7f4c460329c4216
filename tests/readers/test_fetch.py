"""Downloads come from a server on loopback. YouTube is played by a stand-in below the real caption library."""

import io
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests

from rulespal.errors import BadInputError
from rulespal.rulebook.fetch import fetch
from rulespal.rulebook.formats import read_file
from tests.readers.test_pictures import png

POLISH = "<html><p>Weź żeton.</p></html>"
ILLUSTRATED = b'<html><p>Run.<p><img src="chart.png"><p><img src="moved.png"><p><img src="/gone">'
ROUTES = {
    "/kite%20rules.txt": (200, {}, b"Run fast."),
    "/moved": (302, {"Location": "/kite%20rules.txt"}, b""),
    "/get?id=1": (200, {"Content-Disposition": 'attachment; filename="../kites.md"'}, b"# Kites"),
    "/polish": (200, {"Content-Type": "text/html; charset=iso-8859-2"}, POLISH.encode("iso8859_2")),
    "/sky/rules": (200, {"Content-Type": "text/html"}, ILLUSTRATED),
    "/sky/chart.png": (200, {}, png(300)),
    "/sky/moved.png": (302, {"Location": "/sky/chart.png"}, b""),
    "/gone": (404, {}, b"Not here."),
    "/members": (403, {}, b""),
    "/circle": (302, {"Location": "/circle"}, b""),
    "/to-a-file": (302, {"Location": "file:///rules.txt"}, b""),
    "/huge": (200, {"Content-Length": "900000000"}, b""),
    "/short": (200, {"Content-Length": "500"}, b"Run"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, content = ROUTES[self.path]
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_file_is_named_as_a_browser_would(site):
    assert fetch(f"{site}/moved") == ("kite rules.txt", b"Run fast.")
    assert fetch(f"{site}/get?id=1").name == "kites.md"


def test_a_page_comes_with_the_pictures_of_its_own_site_alone(site, monkeypatch):
    imported = read_file(fetch(f"{site}/sky/rules").data, "rules")
    assert len(imported.document.sections[0].pictures) == 1 and "2 in all" in imported.notes[-1]
    # The same server under another name is another site.
    page = f'<html><p>Run.<p><img src="{site.replace("127.0.0.1", "localhost")}/sky/chart.png">'.encode()
    monkeypatch.setitem(ROUTES, "/linked", (200, {"Content-Type": "text/html"}, page))
    assert fetch(f"{site}/linked").data == page


def test_a_page_reads_right_without_its_headers(site, body):
    assert body(fetch(f"{site}/polish").data) == "Weź żeton."


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("gone", "404"),
        ("members", "blocked"),
        ("circle", "redirects"),
        ("to-a-file", "not a valid"),
        ("huge", "300 MB"),
        ("short", "cut short"),
    ],
)
def test_a_failed_download_names_the_cause(site, path, cause):
    with pytest.raises(BadInputError, match=cause):
        fetch(f"{site}/{path}")


def test_a_server_that_is_down(site):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(BadInputError, match="could not be reached"):
            fetch(f"http://127.0.0.1:{unused.getsockname()[1]}/rules.txt")


def test_only_web_addresses_are_fetched(tmp_path):
    with pytest.raises(BadInputError, match="must start with http"):
        fetch((tmp_path / "rules.txt").as_uri())


def track(language, kind=""):
    address = f"https://www.youtube.com/api/timedtext?lang={language}{kind}"
    return {"baseUrl": address, "name": {"runs": [{"text": language}]}, "languageCode": language, "kind": kind}


@pytest.fixture
def player(monkeypatch):
    """What the stand-in says about the video. Nothing leaves the process."""
    tracks = {"captionTracks": [track("de"), track("en", "asr"), track("en")]}
    player = {"playabilityStatus": {"status": "OK"}, "captions": {"playerCaptionsTracklistRenderer": tracks}}
    cues = '<transcript><text start="1.5" dur="2">Roll the die.</text>'
    cues += '<text start="3700" dur="2">It&amp;#39;s over.</text></transcript>'

    def send(adapter, request, **options):
        answers = {
            "/watch": '"INNERTUBE_API_KEY": "key"',
            "/youtubei/v1/player": json.dumps(player),
            "/oembed": json.dumps({"title": "How to fly", "author_name": "Attic"}),
            "/api/timedtext": cues if request.url.endswith("lang=en") else "<transcript/>",
        }
        response = requests.Response()
        response.status_code, response.request, response.url = 200, request, request.url
        response.raw = io.BytesIO(answers[request.path_url.partition("?")[0]].encode())
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", send)
    return player


@pytest.mark.parametrize(
    "link",
    ["youtu.be/abcDEF12345?t=3", "m.youtube.com/watch?list=x&v=abcDEF12345", "www.youtube.com/shorts/abcDEF12345"],
)
def test_a_video_gives_its_best_captions_with_times_and_details(player, link):
    name, data = fetch(f"https://{link}")
    document = read_file(data, name).document
    assert (document.title, document.details["Channel"]) == ("How to fly", "Attic")
    assert document.video == "https://www.youtube.com/watch?v=abcDEF12345"
    assert document.sections[0].text == "Roll the die. It's over."
    assert [place.seconds for place in document.sections[0].places] == [1.5, 3700]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"captions": {}}, "has no captions"),
        (
            {"playabilityStatus": {"status": "LOGIN_REQUIRED", "reason": "Sign in to confirm you’re not a bot"}},
            "blocked",
        ),
        ({"playabilityStatus": {"status": "ERROR", "reason": "This video is unavailable"}}, "unavailable"),
    ],
)
def test_blocked_is_told_from_having_no_captions(player, change, cause):
    player.update(change)
    with pytest.raises(BadInputError, match=cause):
        fetch("https://youtu.be/abcDEF12345")


def test_a_playlist_is_not_a_video(player):
    with pytest.raises(BadInputError, match="not to one video"):
        fetch("https://www.youtube.com/playlist?list=abc")


@pytest.mark.parametrize(
    ("tracks", "sound", "wanted"),
    [
        ([track("ar", "asr"), track("de"), track("de", "asr"), track("en", "asr"), track("en")], "en-US.4", None),
        ([track("de", "asr"), track("de"), track("en")], "de-DE.4", "en"),
    ],
)
def test_a_dubbed_video_gives_the_spoken_language_or_the_one_that_is_named(player, tracks, sound, wanted):
    player["captions"]["playerCaptionsTracklistRenderer"] = {
        "captionTracks": tracks,
        "audioTracks": [{"audioTrackId": "ar.10"}, {"audioTrackId": sound}],
    }
    assert b"Roll the die." in fetch("https://youtu.be/abcDEF12345", wanted).data


def test_a_language_that_the_video_lacks_is_refused_with_those_that_it_has(player):
    with pytest.raises(BadInputError, match="It has: de, en"):
        fetch("https://youtu.be/abcDEF12345", "fr")
