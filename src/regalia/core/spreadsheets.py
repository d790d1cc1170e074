"""Writes CSV in which a user's text stays text."""

import csv
import io
from collections.abc import Iterable


def text_cell(cell: str) -> str:
    """Escapes a CSV cell with an apostrophe, or a spreadsheet would run "=1+1" and round "007"."""
    is_plain = cell[:1].isalpha() and cell.casefold() not in ("true", "false")
    return cell if is_plain or not cell else f"'{cell}"


class _NoNumber(int):
    """The writer leaves this empty cell unquoted, as it does a number."""

    def __str__(self) -> str:
        return ""


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    """None leaves a cell empty. With quotes there, Polars would read its whole column as text."""
    file = io.StringIO()
    # Without the byte-order mark, Excel misreads Persian and Hebrew.
    file.write("\ufeff")
    cells = ([_NoNumber() if cell is None else cell for cell in row] for row in rows)
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return file.getvalue()
