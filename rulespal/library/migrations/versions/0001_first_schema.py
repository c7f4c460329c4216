"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def table(name: str, key: list[str], *parts: Any) -> None:
    op.create_table(name, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def belongs(child: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [parent], name=f"fk_{child}_{column}", ondelete="CASCADE")


def upgrade() -> None:
    create_games()
    create_conversations()
    table("vectors", ["digest", "model"], *required(sa.Text, "digest", "model"), *required(sa.LargeBinary, "data"))
    table("settings", ["name"], *required(sa.Text, "name", "value"))


def create_games() -> None:
    table("games", ["slug"], *required(sa.Text, "slug", "title", "revision"))
    table(
        "covers",
        ["game"],
        *required(sa.Text, "game", "media_type"),
        *required(sa.LargeBinary, "data"),
        belongs("covers", "game", "games.slug"),
    )
    table(
        "documents",
        ["id"],
        *required(sa.Integer, "id"),
        *required(sa.Text, "game", "key", "role", "name", "checksum", "digest"),
        *required(sa.DateTime, "added"),
        *required(sa.Text, "report", "corrections", "content"),
        belongs("documents", "game", "games.slug"),
        sa.UniqueConstraint("game", "key", name="uq_documents_game_key"),
    )
    table(
        "originals",
        ["document"],
        *required(sa.Integer, "document"),
        *required(sa.LargeBinary, "data"),
        belongs("originals", "document", "documents.id"),
    )


def create_conversations() -> None:
    table(
        "conversations",
        ["id"],
        *required(sa.Text, "id", "game"),
        sa.Column("browser", sa.Text),
        *required(sa.DateTime, "updated"),
        *required(sa.Text, "memory", "muted"),
    )
    table(
        "turns",
        ["id"],
        *required(sa.Integer, "id"),
        *required(sa.Text, "conversation", "share"),
        *required(sa.DateTime, "asked"),
        *required(sa.Text, "question", "reply"),
        belongs("turns", "conversation", "conversations.id"),
        sa.UniqueConstraint("share", name="uq_turns_share"),
    )
    table(
        "decisions",
        ["id"],
        *required(sa.Integer, "id"),
        *required(sa.Text, "conversation", "question", "decision"),
        belongs("decisions", "conversation", "conversations.id"),
    )
    table(
        "marks",
        ["share"],
        *required(sa.Text, "share", "game"),
        *required(sa.DateTime, "marked"),
        *required(sa.Text, "note", "question", "reply"),
    )
    op.create_index("ix_conversations_browser", "conversations", ["browser"])
    op.create_index("ix_conversations_game", "conversations", ["game"])
    op.create_index("ix_turns_conversation", "turns", ["conversation"])
    op.create_index("ix_decisions_conversation", "decisions", ["conversation"])
