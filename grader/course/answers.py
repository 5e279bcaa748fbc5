"""The answers in `solutions/`, and what their opening comments declare."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from grader.course.files import read_text
from grader.text import Text

_HEADER = re.compile(r"(?m)^# *(mistake|mistake\.zh|max-score): *(.*\S)")


@dataclass(frozen=True)
class WrongAnswer:
    path: Path
    mistake: Text  # said to a student whose results match this answer's
    max_score: float | None

    @classmethod
    def read(cls, path: Path) -> Self:
        text = read_text(path)
        header = dict(_HEADER.findall(text))
        cap = re.match(r"\d+(\.\d+)?", header.get("max-score", ""))
        mistake = Text(header.get("mistake", ""), header.get("mistake.zh", ""))
        return cls(path, mistake, float(cap[0]) if cap else None)
