"""Turn a file into a document: one reader a format, chosen by the file's content.

Readers that need a large library are imported when they are used, since every start of the program reads Markdown.
"""

import re
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote, urljoin

from rulespal.errors import BadInputError
from rulespal.rulebook.formats.captions import read_captions
from rulespal.rulebook.formats.decoding import decode
from rulespal.rulebook.formats.enclosed import PHOTO, Enclosed, with_linked_pictures
from rulespal.rulebook.formats.limits import MOST_BYTES, MOST_MARKUP_BYTES, MOST_TEXT_BYTES, check_size
from rulespal.rulebook.formats.markdown import is_markdown, read_markdown
from rulespal.rulebook.formats.result import READERS, Imported, Progress, no_progress
from rulespal.rulebook.formats.rows import read_csv
from rulespal.rulebook.formats.text import read_text
from rulespal.rulebook.formats.transcript import Transcript

__all__ = ["MOST_BYTES", "Imported", "Progress", "enclosed_in", "no_progress", "read_file"]

_UNSUPPORTED = {
    rb"\xd0\xcf\x11\xe0": "an old Word or Office file, which is not supported. Save it as DOCX, XLSX or PDF",
    rb"\{\\rtf": "an RTF file, which is not supported. Save it as DOCX, PDF or plain text",
    rb"%!PS": "a PostScript file, which is not supported. Save it as PDF",
    rb"bplist0": "a Safari web archive or property list, which is not supported. Save the page as HTML or PDF",
    rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ": "an archive, which is not supported. Unpack it first",
    rb"\0...ftyp|\x1aE\xdf\xa3|ID3[\x02-\x04]|OggS\0": "sound or video, which is not supported. Add its captions",
    rb"version https://git-lfs": "a Git LFS pointer, not the file itself. Download the file that it points to",
}
_PAGE = re.compile(
    r"\s*(<\?xml[^>]*>\s*)?(<!--.{0,3000}?-->\s*){0,3}<(!doctype\s+html|html|head|body|meta|title)\b", re.I | re.S
)
_PAGE_TAG = re.compile(r"<(?:h[1-6]|p|div|li|tr|td|br|article|section)\b", re.I)
_WEB_ARCHIVE = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*){1,12}?Content-Type: multipart/related", re.I)


def read_file(data: bytes, name: str, progress: Progress = no_progress) -> Imported:
    """Read the file called `name`, or raise BadInputError with the reason why it cannot be read."""
    check_size(name, len(data))
    if imported := _read_binary(data, name, progress):
        return replace(imported, readers=READERS)
    enclosed = enclosed_in(data)
    text, notes = decode(enclosed.rest, name)
    if not text.strip():
        raise BadInputError(f"{name} is empty.")
    imported = _read_characters(text, name, enclosed, progress)
    return replace(imported, notes=(*notes, *imported.notes), readers=READERS)


def enclosed_in(data: bytes) -> Enclosed:
    return Enclosed(_page_in(data) if _WEB_ARCHIVE.match(data[:2000]) else data)


def _read_binary(data: bytes, name: str, progress: Progress) -> Imported | None:
    # Mail and download tools may put a few bytes before a PDF's header.
    if data.lstrip()[:5] == b"%PDF-" or re.search(rb"%PDF-\d\.\d\s.{0,200}?\d 0 obj", data[:1300], re.S):
        from rulespal.rulebook.formats.pdf import read_pdf

        return read_pdf(data, name, progress)
    if PHOTO.match(data):
        from rulespal.rulebook.formats.pdf import read_photo

        return read_photo(data, name, progress)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return _read_zipped(data, name)
    if data.startswith(b"\xd0\xcf\x11\xe0") and "EncryptedPackage".encode("utf-16-le") in data:
        raise BadInputError(f"{name} is protected by a password. Save a copy without one.")
    for signature, what in _UNSUPPORTED.items():
        if re.match(signature, data, re.S):
            raise BadInputError(f"{name} is {what}.")
    if len(data) > MOST_MARKUP_BYTES:
        decode(data[:50_000], name)  # refuses a binary file as such
        check_size(name, len(data), MOST_MARKUP_BYTES, "a web page or captions")
    return None


def _read_zipped(data: bytes, name: str) -> Imported:
    from rulespal.rulebook.formats.docx import read_docx
    from rulespal.rulebook.formats.docx.package import Package

    package = Package(data, name)
    if package.is_workbook:
        from rulespal.rulebook.formats.xlsx import read_xlsx

        return read_xlsx(package, data, name)
    return read_docx(package, name)


def _page_in(archive: bytes) -> bytes:
    """The page of an MHTML file, as browsers save a "single file", with its pictures."""
    import email

    parts = list(email.message_from_bytes(archive).walk())
    page = next((part for part in parts if part.get_content_type() == "text/html"), None)
    files = {
        unquote(str(address)): content
        for part in parts
        if isinstance(content := part.get_payload(decode=True), bytes)
        for address in (part["Content-Location"], f"cid:{str(part['Content-ID']).strip('<>')}")
    }
    if page is None or not isinstance(content := page.get_payload(decode=True), bytes):
        return b""

    def load(link: str) -> bytes | None:
        with suppress(ValueError):  # not an address
            return files.get(unquote(urljoin(str(page.get("Content-Location", "")), link)))
        return None

    return with_linked_pictures(content, load)


def _read_characters(text: str, name: str, enclosed: Enclosed, progress: Progress) -> Imported:
    markdown = is_markdown(text[:MOST_TEXT_BYTES], name)
    is_fragment = text.lstrip()[0] == "<" and not markdown and len(_PAGE_TAG.findall(text[:20_000])) > 1
    if _PAGE.match(text[:10_000]) or is_fragment:
        from rulespal.rulebook.formats.html import read_html

        return read_html(text, name, enclosed)
    if captions := read_captions(text, name, progress):
        return captions
    check_size(name, len(text), MOST_TEXT_BYTES, "text")
    if re.match(r'\s*(\[\s*)?\{\s*"[^"]*"\s*:|\s*<\?xml', text):
        raise BadInputError(f"{name} is JSON or XML of an unsupported kind. Captions can be VTT, SRT, SBV or json3.")
    if table := read_csv(text, name):
        return table
    if markdown:
        return read_markdown(text, name, enclosed)
    transcript = Transcript.of(text)
    if transcript.is_speech:
        return transcript.read(transcript.speech, name, "transcript", progress)
    return read_text(text, name)
