"""The whole class's results: gradebook, exports, charts and similarity."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.gradebook.book import MISSING, SETTLED, Column, Gradebook, Row, total_so_far
from grader.gradebook.charts import summarise_class, summarise_level
from grader.gradebook.columns import column_of
from grader.gradebook.exports import sheet_rows
from grader.gradebook.fill import Sheet
from grader.gradebook.table import Value, as_csv, as_xlsx
from grader.judge.result import Result
from grader.text import say
from grader.web import jobs
from grader.web.courses import course_problem
from grader.web.forms import FillForm
from grader.web.models import Attempt, Member
from grader.web.pages import download, error_words, language, page, tell
from grader.web.standing import Standings, Unit


@dataclass
class Selection:
    """The class's students on one unit (`?unit=`), or on all that counts."""

    book: Standings
    students: list[Member]
    units: list[Unit]
    chosen: Unit | None

    @classmethod
    def of(cls, request: HttpRequest, seat: Member) -> "Selection":
        book = Standings(seat.classroom)
        members = seat.classroom.members.filter(role=Member.STUDENT, removed=False)
        students = list(members.select_related("user").order_by("user__username"))
        chosen = next((unit for unit in book.units if unit.key == request.GET.get("unit")), None)
        counted = [unit for unit in book.units if unit.assignment] or book.units
        return cls(book, students, [chosen] if chosen else counted, chosen)

    @property
    def levels(self) -> list[Exercise]:
        return [level for unit in self.units for level in unit.levels]

    @property
    def points(self) -> float:
        return sum(unit.points for unit in self.units)

    def gradebook(self) -> Gradebook:
        return self.book.gradebook(self.students, self.levels)

    def best_attempts(self, level: Exercise) -> Iterator[tuple[str, Attempt]]:
        owners = {self.book.standing(x.id, level.id).best: x.user.username for x in self.students}
        ids = [id for id in owners if id]
        for start in range(0, len(ids), 500):
            for attempt in Attempt.objects.filter(pk__in=ids[start : start + 500]):
                yield owners[attempt.pk], attempt

    def best_results(self, level: Exercise) -> dict[str, Result]:
        found = ((who, attempt.decoded()) for who, attempt in self.best_attempts(level))
        return {who: result for who, result in found if result}


class Summary(NamedTuple):
    """One student on several levels together."""

    score: float | None  # so far
    is_full: bool
    is_late: bool
    is_by_hand: bool
    unsettled: str  # the state that keeps it from being settled, if there is one


def _summary(row: Row, columns: Sequence[Column]) -> Summary:
    cells = [row.cells[column.id] for column in columns if column.id in row.cells]
    return Summary(
        total_so_far(row, columns),
        len(cells) == len(columns) and all(cell.share == 1 for cell in cells),
        any(cell.late for cell in cells),
        any(cell.by_hand for cell in cells),
        next((cell.state for cell in cells if cell.state not in SETTLED), ""),
    )


def gradebook(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    marks = selection.gradebook()
    headings = [(x.title, list(map(column_of, x.levels))) for x in selection.units]
    if selection.chosen:
        headings = [(column.title, [column]) for column in marks.columns]
    rows = [
        (member, [_summary(row, part) for _, part in headings], _summary(row, marks.columns))
        for member, row in zip(selection.students, marks.rows, strict=True)
    ]
    attempts = Attempt.objects.filter(member__classroom=seat.classroom_id)
    waiting = attempts.filter(state__in=[Attempt.QUEUED, Attempt.RUNNING]).count()
    return page(
        request,
        "gradebook",
        seat=seat,
        selection=selection,
        columns=headings,
        rows=rows,
        waiting=waiting,
        problem=course_problem(),
    )


def export(request: HttpRequest, seat: Member, kind: str) -> HttpResponse:
    selection = Selection.of(request, seat)
    if kind == "gradebook.csv":
        return download(kind, as_csv(_rows(selection)))
    if kind == "gradebook.xlsx":
        return download(kind, as_xlsx(_rows(selection)))
    if kind != "submissions.zip":
        raise Http404
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for level in selection.levels:
            for who, attempt in selection.best_attempts(level):
                archive.writestr(f"{who.lstrip('.') or '_'}/{level.id}.py", attempt.code)
    return download(kind, out.getvalue())


def _rows(selection: Selection) -> Iterator[list[Value]]:
    return sheet_rows(selection.gradebook(), language())


def fill(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    form = FillForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            sheet = Sheet(file.name, file.read(), form.cleaned_data["column"])
            filled = sheet.filled(selection.gradebook())
            for notice in (sheet.scale, *filled.notices):
                tell(request, notice)
            return download(
                "filled.xlsx" if filled.data.startswith(b"PK") else "filled.csv", filled.data
            )
        except GraderError as error:
            form.add_error("file", error_words(error))
    title = say("Fill in an exported sheet")
    lead = selection.chosen.title if selection.chosen else say("Everything")
    return page(
        request, "form", seat=seat, form=form, title=title, lead=lead, button=say("Download")
    )


def charts(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    marks = selection.gradebook()
    levels = [
        summarise_level(marks, column, [*selection.best_results(level).values()])
        for level, column in zip(selection.levels, marks.columns, strict=True)
        if any(row.cells.get(column.id, MISSING).share is not None for row in marks.rows)
    ]
    return page(
        request,
        "charts",
        seat=seat,
        selection=selection,
        summary=summarise_class(marks),
        levels=levels,
        public=[x.id for x in selection.levels if x.has_public_reference],
    )


def regrade(request: HttpRequest, seat: Member) -> HttpResponse:
    attempts = Attempt.objects.filter(member__classroom=seat.classroom_id, samples_only=False)
    if level := request.POST.get("level"):
        attempts = attempts.filter(level=level)
    tell(request, say("Attempts being graded again: {count}.", count=jobs.regrade(attempts)))
    return redirect("gradebook", seat.classroom_id)
