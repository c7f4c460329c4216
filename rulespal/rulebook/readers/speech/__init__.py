"""Speech: make a readable document of a run of spoken words, without changing one of them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rulespal.errors import BadInputError
from rulespal.rulebook.document import Document, Place
from rulespal.rulebook.readers.blocks import Block, Heading, Paragraph, sections_of, title_from
from rulespal.rulebook.readers.language import language_of
from rulespal.rulebook.readers.result import Imported, Progress
from rulespal.rulebook.readers.speech.sentences import Sentence, Word, sentences_of
from rulespal.rulebook.readers.speech.topics import paragraphs_of, topics_of

__all__ = ["Word", "read_speech", "words_in"]

_SOUNDS = (
    r"(?:\w+ ){0,2}(?:music|applause|laugh\w*|cheer\w*|silence|noises?|inaudible|cough\w*|sighs?|snorts?|chuckl\w+"
    r"|throat|gasps?|musi[kc]\w*|musique|música|applau\w+|aplausos|foreign)(?: \w+){0,2}"
)
_UNSPOKEN = re.compile(rf"\[ ?{_SOUNDS} ?\]|\( ?(?:music|applause|laughter|laughs|inaudible) ?\)|[♪♫]+|>>+", re.I)


def words_in(text: str, seconds: float | None = None) -> list[Word]:
    """The spoken words of a caption, without [Music] and the marks for a new speaker."""
    return [Word(word, seconds) for word in _UNSPOKEN.sub(" ", " ".join(text.split())).split()]


def read_speech(
    words: Sequence[Word],
    name: str,
    kind: str,
    progress: Progress,
    title: str | None = None,
    details: Mapping[str, str] | None = None,
    video: str | None = None,
) -> Imported:
    if not words:
        raise BadInputError(f"{name} has no spoken text: its captions are empty.")
    language = language_of(word.text for word in words)
    sentences, notes = sentences_of(words, language, progress)
    sections = sections_of(_blocks(sentences, language))
    if len(sections) > 1:
        notes.append("The sections and their titles were made by RulesPal, not by the speaker.")
    document = Document(title or title_from(name), sections, language=language, details=details or {}, video=video)
    return Imported(document, kind, notes=tuple(notes))


def _blocks(sentences: Sequence[Sentence], language: str) -> Iterator[Block]:
    for topic in topics_of(sentences, language):
        yield Heading(topic.title, topic.level)
        yield from map(_paragraph, paragraphs_of(topic.sentences))


def _paragraph(sentences: Sequence[Sentence]) -> Paragraph:
    places, offset = [], 0
    for sentence in sentences:
        for position, word in enumerate(sentence.words):
            # A place for each sentence, and within a long one, keeps a link within seconds of its quote.
            if word.seconds is not None and position % 20 == 0:
                places.append(Place(offset, seconds=word.seconds))
            offset += len(word.text) + 1
    return Paragraph(" ".join(sentence.text for sentence in sentences), tuple(places))
