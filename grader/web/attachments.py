"""Showing a file that a student handed in, without letting it act as a page of ours."""

import io
import zipfile
from pathlib import PurePath
from typing import Literal

import mammoth
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from grader.submission.reading import read_source
from grader.submission.source import Unreadable
from grader.text import say
from grader.web.models import Attachment
from grader.web.pages import language

MAX_FILES = 10
MAX_VERSIONS = 20  # of one student's files for one level, so that nobody fills the disk
MAX_UNPACKED_BYTES = 40 << 20  # of a Word document

Preview = Literal["picture", "document", "text", "none"]

_PICTURES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif"}
_TEXTS = (".py", ".ipynb", ".txt", ".md", ".csv", ".tex", ".r", ".m", ".sql", ".json", ".yaml")
_ONLY_IN_OUR_FRAME = "frame-ancestors 'self'"
_INERT = (
    f"sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'; {_ONLY_IN_OUR_FRAME}"
)
_WORD_STYLE = (
    "<!doctype html><meta charset=utf-8><style>body{margin:1.5rem;font:16px/1.6 sans-serif}"
    "img{max-width:100%}table{border-collapse:collapse}"
    "td{padding:0 .5em;border:1px solid #aaa}</style>"
)


def _suffix(file: Attachment) -> str:
    return PurePath(file.name).suffix.lower()


def preview_of(file: Attachment) -> Preview:
    if _suffix(file) in _PICTURES:
        return "picture"
    if _suffix(file) in (".pdf", ".docx"):
        return "document"
    return "text" if text_of(file) else "none"


def text_of(file: Attachment) -> str:
    try:
        return read_source(file.name, bytes(file.data)).text if _suffix(file) in _TEXTS else ""
    except Unreadable:
        return ""


def shown(file: Attachment) -> HttpResponse:
    """A picture or a document, for the browser to show inside our page."""
    data, suffix = bytes(file.data), _suffix(file)
    if suffix in _PICTURES:
        return HttpResponse(data, _PICTURES[suffix])
    if suffix == ".pdf":  # browsers show no PDF in a sandbox, but run none as part of the site
        headers = {
            "Content-Security-Policy": _ONLY_IN_OUR_FRAME,
            "Content-Disposition": content_disposition_header(False, file.name),
        }
        return HttpResponse(data, "application/pdf", headers=headers)
    html = _word_as_html(data) or say("This file cannot be shown here. Download it.").to(language())
    return HttpResponse(_WORD_STYLE + html, headers={"Content-Security-Policy": _INERT})


def _word_as_html(data: bytes) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                return ""
        return str(mammoth.convert_to_html(io.BytesIO(data), external_file_access=False).value)
    except Exception:  # the library raises all kinds for a damaged document
        return ""
