"""LaTeX as one line of Unicode, for terminals."""

import re
from functools import cache
from typing import Any

from pylatexenc import latex2text

_SCRIPTS = {
    "^": dict(zip("0123456789+-=()inkpTt", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵏᵖᵀᵗ", strict=True)),
    "_": dict(zip("0123456789+-=()aeijkmnprtvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₘₙₚᵣₜᵥₓ", strict=True)),
}
_SYMBOLS = {"lVert": "‖", "rVert": "‖", "|": "‖", "lvert": "|", "rvert": "|", "mid": " | "}
_SYMBOLS |= {"le": "≤", "ge": "≥", "ne": "≠"}
_SYMBOLS |= {"top": "T", "quad": "   ", "qquad": "     "}


def as_unicode(latex: str) -> str:
    latex = re.sub(r"\\[dt]frac", r"\\frac", " ".join(latex.split()))
    # The library drops grouping braces, so scripts are given their own brackets first.
    latex = re.sub(r"([_^])\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}", r"\1⟦\2⟧", latex)
    text = _converter().latex_to_text(latex)
    text = re.sub(r"(?<!\\)([_^])(?:⟦([^⟦⟧]*)⟧|(\w))", _script, text)
    text = re.sub(r" ?([≤≥≠≈×←→∈]) ?", r" \1 ", text)  # LaTeX drops the space after a command
    text = re.sub(r"(?<! )  (?! )", " ", text)  # but \quad stays wide
    text = re.sub(r" (?=[),.])", "", text)
    return text.replace("⟦", "(").replace("⟧", ")").strip()


def _script(found: re.Match[str]) -> str:
    table, content = _SCRIPTS[found[1]], (found[2] or found[3] or "").strip()
    if set(squeezed := content.replace(" ", "")) <= table.keys():
        return "".join(map(table.__getitem__, squeezed))
    return found[1] + (content if len(content) == 1 else f"({content})")


def _fraction(node: Any, l2tobj: Any) -> str:
    parts = [l2tobj.nodelist_to_text([part]).strip() for part in node.nodeargd.argnlist]
    above, below = (x if re.fullmatch(r"[\w.]+|\|\w+\|", x) else f"({x})" for x in parts)
    return f"{above}/{below} "  # or what follows would read as part of the divisor


@cache
def _converter() -> Any:
    context = latex2text.get_default_latex_context_db()
    macros = [latex2text.MacroTextSpec(name, symbol) for name, symbol in _SYMBOLS.items()]
    macros.append(latex2text.MacroTextSpec("frac", _fraction))
    macros += [latex2text.MacroTextSpec(name, "%s") for name in ("mathbf", "mathrm", "mathit")]
    context.add_context_category("ours", macros=macros, prepend=True)
    return latex2text.LatexNodes2Text(latex_context=context, strict_latex_spaces="based-on-source")
