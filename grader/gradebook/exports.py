"""The gradebook as the rows of a sheet."""

from collections.abc import Iterator

from grader.gradebook.book import Gradebook, score
from grader.gradebook.table import Value
from grader.text import Language, joined


def sheet_rows(book: Gradebook, language: Language) -> Iterator[list[Value]]:
    """Its headings are the same in every language, for whatever reads it next."""
    levels = [column.id for column in book.columns]
    yield ["student", "name", *levels, "total", "late", "remarks", "section", "maximum", "percent"]
    for row in book.rows:
        share = book.share(row)
        yield [
            row.id,
            row.name,
            *(score(row, column) for column in book.columns),
            book.total(row),
            "late" if book.is_late(row) else "",
            joined(book.remarks(row)).to(language),
            row.section,
            book.maximum,
            None if share is None else round(100 * share, 2),
        ]
