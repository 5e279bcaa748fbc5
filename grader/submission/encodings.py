"""Turning bytes into text, when nothing says which code page they are in."""

from collections.abc import Iterator
from contextlib import suppress


def decode(data: bytes) -> str:
    """By its byte order mark, else the first of these that fits, whatever a coding line claims."""
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    from bs4.dammit import UnicodeDammit  # slow to load, and most files are UTF-8

    encodings = ["utf-8", "gb18030", "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def likely_encodings(data: bytes, simplified: str, western: str) -> Iterator[str]:
    """The codecs that can decode `data`, likeliest first.

    The caller chooses the codecs for Simplified Chinese and for accented Latin letters.
    """
    codecs = {"gb18030": simplified, "big5hkscs": "cp950", western: western}  # by chardet's names
    if _fits(data, "utf-8"):
        yield "utf-8"
    # One short name is too little for statistics, so everyday Simplified Chinese comes first.
    if _fits(data, "gb2312"):
        yield simplified
    import chardet  # slow to load, and seldom needed

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=list(codecs),
        no_match_encoding=western,
        empty_input_encoding=western,
        compat_names=False,
    )
    for guess in guesses:
        codec = codecs.get(guess["encoding"] or "", western)
        if _fits(data, codec):
            yield codec


def _fits(data: bytes, codec: str) -> bool:
    try:
        data.decode(codec)
    except UnicodeDecodeError:
        return False
    return True


def decode_names(names: list[bytes]) -> list[str]:
    """File names from one machine. They are judged together: the more text, the surer the guess.

    In all these codecs a digit, a dot or a slash is never a part of another character.
    """
    sample = b"\n".join(name for name in names if not name.isascii())
    codec = next(likely_encodings(sample, "gbk", "cp850"), "cp850")
    return [name.decode(codec) for name in names]
