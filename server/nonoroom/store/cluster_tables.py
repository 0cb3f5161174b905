"""The part of the schema that says which node has which room. On SQLite it stays empty."""

from sqlalchemy import BigInteger, Column, ForeignKey, Table, Text

from nonoroom.store.metadata import metadata

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("url", Text, nullable=False),
    # By the database's clock, so that the nodes' clocks need not agree.
    Column("lease_until", BigInteger, nullable=False),
)

# A row for each room that is in some node's memory.
owners = Table(
    "owners",
    metadata,
    Column("room_id", Text, primary_key=True),
    Column("node_id", ForeignKey("nodes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("epoch", BigInteger, nullable=False),
)

DATABASE_NOW = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
