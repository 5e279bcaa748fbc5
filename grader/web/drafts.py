"""What a student has in the editor: the present draft, and recent ones that it replaced.

A save is stamped "tab:count". A tab may replace the draft that it last saw, or one of its own. If
another tab has saved since, both texts are kept, and the student chooses.
"""

import time
from dataclasses import dataclass, field

from grader.web.models import EarlierDraft, Work

KEPT = 20
SECONDS_APART = 180  # of the drafts that steady typing leaves behind
LOST_CHARS = 20  # a save that is so much shorter keeps the one before


@dataclass(frozen=True)
class Code:
    text: str
    files: dict[str, str] = field(default_factory=dict)  # the student's own modules, by path

    @property
    def trimmed(self) -> dict[str, list[str]]:
        """Without the space at the ends of lines and of files."""
        texts = {"": self.text, **self.files}
        return {
            name: [x.rstrip() for x in text.rstrip().split("\n")] for name, text in texts.items()
        }

    def __len__(self) -> int:
        return len(self.text) + sum(map(len, self.files.values()))


def present(work: Work) -> Code | None:
    return None if work.draft is None else Code(work.draft, work.draft_files)


def save(work: Work, code: Code, stamp: str, seen: str, keep_last: bool = False) -> bool:
    """False on a conflict. `keep_last` is for a save that replaces the code on purpose."""
    old, is_own_tab = present(work), _tab(stamp) == _tab(work.draft_stamp)
    if is_own_tab and _count(stamp) < _count(work.draft_stamp):
        return True  # a later save has overtaken it
    if old is not None and old != code:
        if not is_own_tab and seen != work.draft_stamp:
            keep(work, code)
            return False
        last_kept = work.earlier_drafts.values_list("saved", flat=True).first() or 0
        is_due = work.draft_saved - last_kept > SECONDS_APART
        if keep_last or is_due or not is_own_tab or len(old) - len(code) > LOST_CHARS:
            keep(work, old, work.draft_saved)
    work.draft, work.draft_files = code.text, code.files
    work.draft_stamp, work.draft_saved = stamp, time.time()
    work.save(update_fields=["draft", "draft_files", "draft_stamp", "draft_saved"])
    return True


def keep(work: Work, code: Code, saved: float = 0) -> None:
    if not any(Code(each.code, each.files) == code for each in work.earlier_drafts.all()):
        work.earlier_drafts.create(code=code.text, files=code.files, saved=saved or time.time())
        # By when they were kept, or an old draft that has just been replaced would go at once.
        oldest = work.earlier_drafts.order_by("-pk").values_list("pk", flat=True)[KEPT:]
        EarlierDraft.objects.filter(pk__in=list(oldest)).delete()


def _tab(stamp: str) -> str:
    return stamp.partition(":")[0]


def _count(stamp: str) -> tuple[int, str]:
    """In the order of its number."""
    digits = stamp.partition(":")[2]
    return len(digits), digits
