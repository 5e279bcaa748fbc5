"""Marking by hand, and filling in a sheet."""

import math
import time
from typing import Any

from django import forms

from grader.course.spec import Criterion
from grader.text import Text, as_text, say
from grader.web.forms.fields import line, refuse
from grader.web.models import Work
from grader.web.pages import words
from grader.web.scoring import Standing


def _score(label: Text, points: float) -> forms.FloatField:
    field = forms.FloatField(label=words(label), min_value=0, max_value=points, required=False)
    field.widget.attrs["inputmode"] = "decimal"
    return field


class MarkForm(forms.Form):
    comment = line(
        say("Comment"), max_length=4000, required=False, widget=forms.Textarea({"rows": 4})
    )
    version = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, work: Work, standing: Standing) -> None:
        self._work, self._points = work, standing.points
        self._version = (
            f"{standing.points} {work.marked} {standing.counted and standing.counted.id}"
        )
        initial = {
            "manual_score": standing.manual,
            "comment": work.comment,
            "version": self._version,
        }
        super().__init__(data and data.copy(), initial=initial)
        self.fields["manual_score"] = _score(say("Score"), standing.points)
        self.criteria: dict[str, Criterion] = {}
        for number, criterion in enumerate(standing.item.rubric):
            self.criteria[name := f"criterion{number}"] = criterion
            self.fields[name] = _score(as_text(criterion.text), criterion.points)
            self.initial[name] = work.score_for(criterion)

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("version") not in ("", self._version):
            self.data["version"] = self._version  # type: ignore[index]
            refuse(
                say(
                    "Since you opened this page, somebody has marked it, the student has handed in "
                    "again, or its points have changed. Reload to see that, or save again to "
                    "replace it."
                )
            )
        given = [data.get(name) for name in self.criteria]
        if self.errors or all(score is None for score in given):
            return
        if None in given:
            refuse(say("Give a score for every criterion, or for none."))
        total = round(math.fsum(score or 0 for score in given), 2)
        if "manual_score" in self.changed_data and data["manual_score"] not in (None, total):
            refuse(
                say(
                    "The criteria add up to {total:g}. Clear them to give another score.",
                    total=total,
                )
            )
        data["manual_score"] = min(total, self._points)

    def save(self) -> None:
        work, data = self._work, self.cleaned_data
        work.manual_score, work.manual_out_of = data["manual_score"], self._points
        work.rubric_shares = {
            as_text(criterion.text).to("en"): data[name] / criterion.points
            for name, criterion in self.criteria.items()
            if data[name] is not None
        }
        work.comment, work.marked = data["comment"], time.time()
        # Only these: the student may be saving a draft at this very moment.
        work.save(update_fields=[*Work.MARK_FIELDS, "comment"] if work.pk else None)


class FillForm(forms.Form):
    file = forms.FileField(
        label=words(say("Your sheet, as CSV or xlsx: Canvas's, Moodle's or any with student ids"))
    )
    column = line(say("Column to fill, if there are several"), required=False)
