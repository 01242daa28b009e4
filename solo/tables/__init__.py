"""Random tables."""

from solo.tables.counted import parse_counted
from solo.tables.table import Row, Table, TableSpec, linked_table

__all__ = ["Row", "Table", "TableSpec", "linked_table", "parse_counted"]
