"""Writes CSV in which a user's text stays text."""

import csv
import io
from collections.abc import Iterable


def text_cell(cell: str) -> str:
    """Escapes a CSV cell with an apostrophe, or a spreadsheet would run "=1+1" and round "007"."""
    is_plain = cell[:1].isalpha() and cell.casefold() not in ("true", "false")
    return cell if is_plain or not cell else f"'{cell}"


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    # Without the byte-order mark, Excel misreads Persian and Hebrew.
    file.write("\ufeff")
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return file.getvalue()
