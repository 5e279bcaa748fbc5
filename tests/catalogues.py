"""Update the Chinese catalogue from the source: `python run.py python tests/catalogues.py`.

It adds new messages untranslated, drops unused ones, and compiles the `.mo` file.
"""

from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).resolve().parents[1]
PO = ROOT / "grader/locale/zh/LC_MESSAGES/grader.po"
KEYWORDS = {"say": None, "_": None, "gettext": None}


class _Catalogue(Catalog):
    # Babel's own header has dates, which would change the files on every run.
    mime_headers = (("Language", "zh"), ("Content-Type", "text/plain; charset=utf-8"))


def messages_in_source():
    found = set()
    for folder, pattern, method in (
        ("grader", "*.py", "python"),
        ("templates", "*.html", "jinja2"),
    ):
        for path in (ROOT / folder).rglob(pattern):
            extracted = extract.extract_from_file(method, path, KEYWORDS, options={"silent": "0"})
            found.update(message for _, message, *_ in extracted)
    return found


def translations():
    with PO.open("rb") as file:
        return {message.id: message.string for message in pofile.read_po(file) if message.id}


def write(known):
    catalogue = _Catalogue(locale="zh", fuzzy=False, header_comment="")
    for message in sorted(messages_in_source()):
        catalogue.add(message, known.get(message, ""))
    with PO.open("wb") as file:
        pofile.write_po(file, catalogue, width=100)
    with PO.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    return [message.id for message in catalogue if message.id and not message.string]


if __name__ == "__main__":
    for untranslated in write(translations()):
        print(f"untranslated: {untranslated!r}")
