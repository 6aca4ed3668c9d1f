"""Packs that can be edited, with their phrases in blocks."""

import zlib

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

BLOCK_SIZE = 500


def upgrade() -> None:
    for column in (
        sa.Column("accents_count", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("version", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("edit_key", sa.String()),
        sa.Column("edit_request", sa.String()),
    ):
        op.add_column("packs", column)
    op.add_column(
        "recent_draws", sa.Column("pack_version", sa.Integer(), nullable=False, server_default="0")
    )
    op.create_table(
        "pack_notes",
        sa.Column("pack_id", sa.String(), nullable=False),
        sa.Column("warnings", sa.JSON(), nullable=False),
        sa.Column("left_out", sa.JSON(), nullable=False),
        _of_a_pack("pack_notes"),
        sa.PrimaryKeyConstraint("pack_id", name="pk_pack_notes"),
    )
    blocks = op.create_table(
        "phrase_blocks",
        sa.Column("pack_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("lines", sa.LargeBinary(), nullable=False),
        _of_a_pack("phrase_blocks"),
        sa.PrimaryKeyConstraint("pack_id", "number", name="pk_phrase_blocks"),
    )
    _copy_phrases_to(blocks)
    op.drop_table("phrases")


def _of_a_pack(table: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_pack_id"
    return sa.ForeignKeyConstraint(["pack_id"], ["packs.id"], name=name, ondelete="CASCADE")


def _copy_phrases_to(blocks: sa.Table) -> None:
    connection = op.get_bind()
    phrases = sa.text("SELECT text, category FROM phrases WHERE pack_id = :id ORDER BY position")
    for pack_id in connection.scalars(sa.text("SELECT id FROM packs")).all():
        found = connection.execute(phrases, {"id": pack_id})
        lines = [f"{text}\t{category or ''}\t" for text, category in found]
        texts = ("\n".join(lines[n : n + BLOCK_SIZE]) for n in range(0, len(lines), BLOCK_SIZE))
        rows = [
            {"pack_id": pack_id, "number": number, "lines": zlib.compress(text.encode())}
            for number, text in enumerate(texts)
        ]
        op.bulk_insert(blocks, rows)
