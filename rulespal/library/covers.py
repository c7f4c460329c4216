"""Cover pictures. Only JPEGs that we have encoded are stored, so a cover can carry no script and no location."""

import io
from typing import NamedTuple

from sqlalchemy import Connection, select

from rulespal.errors import BadInputError
from rulespal.library.database import put
from rulespal.library.tables import covers

PIXEL_LIMIT = 64_000_000
_SIDE = 800


class Cover(NamedTuple):
    data: bytes
    media_type: str


def stored_cover(connection: Connection, slug: str) -> Cover | None:
    row = connection.execute(select(covers.c.data, covers.c.media_type).filter_by(game=slug)).first()
    return Cover(*row) if row else None


def put_cover(connection: Connection, slug: str, jpeg: bytes, *, keep: bool = False) -> None:
    put(connection, covers, keep=keep, game=slug, data=jpeg, media_type="image/jpeg")


def as_cover(picture: bytes) -> bytes:
    from PIL import Image, ImageOps

    too_large = BadInputError(f"The cover is too large: it may have {PIXEL_LIMIT // 10**6} million pixels.")
    try:
        image = Image.open(io.BytesIO(picture), formats=("JPEG", "PNG", "WEBP", "GIF"))
        if image.width * image.height > PIXEL_LIMIT:
            raise too_large
        image.thumbnail((_SIDE, _SIDE))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        raise BadInputError("The cover must be a whole JPEG, PNG, WebP or GIF picture.") from error
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    jpeg = io.BytesIO()
    paper.save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()
