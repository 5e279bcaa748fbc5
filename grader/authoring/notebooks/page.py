"""The task page: the notebook's Markdown, and between it the code that students start from."""

import re

from grader.authoring.notebooks.assignment import Assignment, Code, Prose

# Code and formulas come first, so that what they hold is left as it is.
_SPECIAL = re.compile(
    r"(?s)(?P<kept>````.*?````|```.*?```|`[^`\n]*`|\$\$.*?\$\$|\$[^$\n]+\$)|(?P<comment><!--.*?-->)"
    r"|(?P<picture>!\[[^\]]*\]\((?!https?:)[^)]*\)|<img\b[^>]*>)"
    r"|(?P<formula>\\begin\{(?P<kind>equation|align|eqnarray|gather)\*?\}.*?\\end\{(?P=kind)\*?\})"
    r"|</?(?P<tag>a|b|i|u|p|em|br|hr|div|span|font|center|strong|code|tt|h[1-6]|ul|ol|li|sub|sup"
    r"|style|details|summary|table|tr|td|th)(?:\s[^<>]*)?/?>"
)
_IN_MARKDOWN = {"b": "**", "strong": "**", "i": "*", "em": "*", "code": "`", "tt": "`"}
_IN_MARKDOWN |= dict.fromkeys(("p", "br", "hr", "div", "li", "tr", "h1", "h2", "h3", "h4"), "\n")
_TITLE = re.compile(r"\A# +(.+)")


def title_and_page(assignment: Assignment) -> tuple[str, str]:
    """The title is the heading that opens the first Markdown cell, or else is empty."""
    texts, title = [], None
    for part in assignment.parts:
        if isinstance(part, Prose):
            text = _as_markdown(part, assignment)
            if title is None and text:
                title = found[1].strip("# ") if (found := _TITLE.match(text)) else ""
                text = _TITLE.sub("", text).strip()
            texts.append(text)
        elif isinstance(part, Code) and part.stub.strip():
            texts.append(f"````python\n{part.stub}\n````")
    return title or "", "\n\n".join(filter(None, texts)) + "\n"


def _as_markdown(prose: Prose, assignment: Assignment) -> str:
    """A task page has neither HTML nor pictures of its own."""

    def changed(found: re.Match[str]) -> str:
        if found["picture"]:
            assignment.leave_out(prose.cell, "a picture.")
        if found["tag"]:
            assignment.leave_out(prose.cell, "its HTML tags. The text between them is kept.")
            return _IN_MARKDOWN.get(found["tag"], " " * (found["tag"] in ("td", "th")))
        return f"$$\n{found[0]}\n$$" if found["formula"] else found["kept"] or ""

    return _SPECIAL.sub(changed, prose.text).strip()
