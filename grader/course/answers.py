"""The answers in `solutions/`, and what their opening comments declare."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from grader.course.files import read_text
from grader.text import Text

_HEADER = re.compile(r"(?m)^# *(mistake|mistake\.zh|min-score|max-score): *(.*\S)")


@dataclass(frozen=True)
class WrongAnswer:
    path: Path
    mistake: Text  # said to a student whose results match this answer's
    min_score: float | None
    max_score: float | None

    @classmethod
    def read(cls, path: Path) -> Self:
        text = read_text(path)
        header = dict(_HEADER.findall(text))
        mistake = Text(header.get("mistake", ""), header.get("mistake.zh", ""))
        return cls(path, mistake, _number(header, "min-score"), _number(header, "max-score"))

    @property
    def has_bounds(self) -> bool:
        return self.min_score is not None or self.max_score is not None


def _number(header: dict[str, str], key: str) -> float | None:
    found = re.match(r"\d+(\.\d+)?", header.get(key, ""))
    return float(found[0]) if found else None
