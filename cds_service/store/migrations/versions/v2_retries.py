"""A call and its retries count once."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("calls", sa.Column("instance", sa.Text()))
    op.add_column("calls", sa.Column("superseded", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("ix_calls_instance", "calls", ["instance"])
