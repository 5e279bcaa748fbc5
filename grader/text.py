"""Words for people, kept in both languages so that a stored result can be read in either."""

import gettext
import locale
import os
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct

from grader.resources import LOCALE

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")

# Controls, surrogates, and the marks that reorder or break a line.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class Text(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    en: str = ""
    zh: str = ""

    def to(self, language: Language) -> str:
        return (self.zh or self.en) if language == "zh" else (self.en or self.zh)

    def __bool__(self) -> bool:
        return bool(self.en or self.zh)

    def __str__(self) -> str:
        return self.to("en")


def as_text(words: str | Text) -> Text:
    return words if isinstance(words, Text) else Text(words)


@cache
def catalogue(language: Language) -> gettext.NullTranslations:
    return gettext.translation("grader", LOCALE, [language], fallback=language == "en")


def say(message: str, /, **values: object) -> Text:
    """Translate one of our messages and fill in its `{fields}`, which may be Texts too."""
    if not values:
        return _translated(message)

    def filled(language: Language) -> str:
        fields = {k: v.to(language) if isinstance(v, Text) else v for k, v in values.items()}
        return catalogue(language).gettext(message).format(**fields)

    return Text(filled("en"), filled("zh"))


@cache
def _translated(message: str) -> Text:
    return Text(*(catalogue(language).gettext(message) for language in LANGUAGES))


def error_text(error: Exception) -> Text:
    """An error's message, in both languages if it was raised with them."""
    return error.args[0] if error.args and isinstance(error.args[0], Text) else Text(str(error))


def joined(parts: Iterable[Text], separator: str = " ") -> Text:
    kept = [part for part in parts if part]
    return Text(*(separator.join(part.to(language) for part in kept) for language in LANGUAGES))


def printable(text: str) -> str:
    """Spell out the characters that a terminal or an XML parser would act on."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def width_of(text: str) -> int:
    """In a terminal's columns, of which a Chinese character takes two."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def locale_language() -> Language:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), None) or locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
