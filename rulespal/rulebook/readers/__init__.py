"""Turn a file into a document: one reader a format, chosen by the file's content."""

from rulespal.errors import BadInputError
from rulespal.rulebook.readers.markdown import read_markdown
from rulespal.rulebook.readers.result import Imported, Progress, no_progress
from rulespal.rulebook.readers.text import read_text
from rulespal.rulebook.readers.transcript import Transcript

__all__ = ["Imported", "Progress", "no_progress", "read_file"]


def read_file(data: bytes, name: str, progress: Progress = no_progress) -> Imported:
    """Read the file called `name`, or raise BadInputError with the reason why it cannot be read."""
    if not data.strip():
        raise BadInputError(f"{name} is empty.")
    if b"\0" in data:
        raise BadInputError(f"{name} is a binary file of an unsupported kind.")
    text = "\n".join(data.decode("utf-8-sig", errors="replace").splitlines())
    if name.lower().endswith((".md", ".markdown")) or text.startswith("# "):
        return read_markdown(text, name)
    transcript = Transcript.of(text)
    return transcript.read(name, progress) if transcript.is_speech else read_text(text, name)
