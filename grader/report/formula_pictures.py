"""LaTeX as HTML that looks the same with no maths font installed, and needs no script."""

import re
from functools import cache, lru_cache
from importlib import import_module
from typing import Any
from xml.etree import ElementTree

from markupsafe import Markup

from grader.report.formulas import as_unicode

SIZE = 100  # of the font, in the picture's units, so that whole numbers are precise enough
SCALE = 1.1  # against the text around it
MIDDLE = 0.25 * SIZE  # above the baseline: where `vertical-align: middle` puts a picture's centre


@lru_cache(maxsize=4096)
def as_html(latex: str, is_block: bool) -> str:
    """Outlines in SVG. A formula with Chinese, which their font lacks, is left to the browser."""
    try:
        if not re.search("[\u2e80-\uffff]", latex):
            return _as_svg(latex, is_block)
        from latex2mathml.converter import convert

        return str(convert(latex, display="block" if is_block else "inline"))
    except Exception:  # an author's slip must not take the page down
        return str(Markup("<code>{}</code>").format(latex))


def _as_svg(latex: str, is_block: bool) -> str:
    latex = re.sub(
        r"\\tag\{([^{}]*)\}", r"\\qquad(\1)", latex.replace("\\operatorname*", "\\operatorname")
    )
    svg = _ziamath().Latex(latex, size=SIZE, inline=not is_block, color="currentColor").svgxml()
    left, top, width, height = map(float, svg.attrib["viewBox"].split())
    if not is_block:
        # A page's policy forbids styles on an element, so the picture is padded to sit right.
        reach = max(-MIDDLE - top, top + height + MIDDLE)
        top, height = -MIDDLE - reach, 2 * reach
    svg.attrib = {
        "viewBox": f"{left:g} {top:g} {width:g} {height:g}",
        "width": f"{SCALE * width / SIZE:.3f}em",
        "height": f"{SCALE * height / SIZE:.3f}em",
        "role": "img",
        "aria-label": as_unicode(latex),
    }
    return ElementTree.tostring(svg, encoding="unicode")


@cache
def _ziamath() -> Any:
    ziamath: Any = import_module("ziamath")  # it is slow to load

    ziamath.config.svg2 = False  # paths with no ids, which would repeat on a page
    ziamath.config.precision = 1
    return ziamath
