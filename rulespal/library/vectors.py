"""Embeddings: one blob for each document's words and each model."""

from sqlalchemy import select

from rulespal.library.database import Database, put
from rulespal.library.tables import vectors


class Vectors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, digest: str, model: str) -> bytes | None:
        with self._database.reading() as connection:
            data: bytes | None = connection.scalar(select(vectors.c.data).filter_by(digest=digest, model=model))
        return data

    def put(self, digest: str, model: str, data: bytes) -> None:
        with self._database.writing() as connection:
            put(connection, vectors, digest=digest, model=model, data=data)
