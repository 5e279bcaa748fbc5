"""The encoding, the delimiter and the rows of a CSV file."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from grader.gradebook.sheet_limits import too_many_columns
from grader.submission.encodings import likely_encodings

_BIG_ENDIAN = "utf_16_be_sig"
_BY_MARK = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: _BIG_ENDIAN,
}
_MAX_DELIMITERS = 100_000  # in one row, with its blanks. Excel has 16,384 columns.


def _big_endian_codec(name: str) -> codecs.CodecInfo | None:
    """Python has no codec that writes big-endian UTF-16 with its byte order mark."""

    def encode(text: str, errors: str = "strict", /) -> tuple[bytes, int]:
        return f"\ufeff{text}".encode("utf-16-be", errors), len(text)

    decode = codecs.getdecoder("utf-16")
    return codecs.CodecInfo(encode, decode, name=name) if name == _BIG_ENDIAN else None


codecs.register(_big_endian_codec)


def encoding_of(data: bytes) -> str:
    marked = (codec for mark, codec in _BY_MARK.items() if data.startswith(mark))
    return next(marked, None) or next(likely_encodings(data, "gb18030", "cp1252"), "latin-1")


def delimiter_of(text: str) -> str:
    if stated := re.match(r'(?i)"?sep=([,;\t|])"?[\r\n]', text):  # a first line that Excel obeys
        return stated[1]
    lines = [re.sub('"[^"]*"', "", line) for line in text[:200_000].splitlines()[:50]]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    # Commas lose a tie, since they also stand in names and decimals.
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ","


def csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    """One at a time. Raises csv.Error."""
    delimiters = 0

    def lines() -> Iterator[str]:
        nonlocal delimiters
        for line in io.StringIO(text.rstrip(f"{delimiter}\r\n"), newline=""):
            delimiters += line.count(delimiter)
            if delimiters > _MAX_DELIMITERS:  # before the csv module makes a list of them
                raise too_many_columns()
            yield line

    for row in csv.reader(lines(), delimiter=delimiter, strict=True):
        delimiters = 0
        yield row
