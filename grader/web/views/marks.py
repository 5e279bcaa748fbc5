"""The whole class's results: gradebook, exports, charts and similarity."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from grader.batch import summary
from grader.batch.intake.handin import Student
from grader.batch.sheets.fill import Sheet
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.gradebook.table import Cell, as_csv, as_xlsx
from grader.judge.result import Result
from grader.text import Text, say
from grader.web import jobs
from grader.web.courses import course_problem, heading
from grader.web.forms import FillForm
from grader.web.models import Attempt, Member
from grader.web.pages import download, error_words, page, tell
from grader.web.standing import Book, Unit


@dataclass
class Selection:
    """The class's students on one unit (`?unit=`), or on all that counts."""

    book: Book
    students: list[Member]
    units: list[Unit]
    chosen: Unit | None

    @classmethod
    def of(cls, request: HttpRequest, seat: Member) -> "Selection":
        book = Book(seat.classroom)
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

    def totals(self) -> dict[str, float]:
        levels = self.levels
        found = ((each.user.username, self.book.total(each.id, levels)) for each in self.students)
        return {who: total for who, total in found if total is not None}

    def best_attempts(self, level: Exercise) -> Iterator[tuple[str, Attempt]]:
        owners = {self.book.standing(x.id, level.id).best: x.user.username for x in self.students}
        ids = [id for id in owners if id]
        for start in range(0, len(ids), 500):
            for attempt in Attempt.objects.filter(pk__in=ids[start : start + 500]):
                yield owners[attempt.pk], attempt

    def best_results(self, level: Exercise) -> dict[str, Result]:
        found = ((who, attempt.decoded()) for who, attempt in self.best_attempts(level))
        return {who: result for who, result in found if result}


def gradebook(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    book, levels = selection.book, selection.levels
    columns: list[tuple[Text, list[Exercise]]] = [(x.title, x.levels) for x in selection.units]
    if selection.chosen:
        columns = [(heading(level)[0], [level]) for level in levels]
    rows = [
        (each, [book.mark(each.id, part) for _, part in columns], book.total(each.id, levels))
        for each in selection.students
    ]
    attempts = Attempt.objects.filter(member__classroom=seat.classroom_id)
    waiting = attempts.filter(state__in=[Attempt.QUEUED, Attempt.RUNNING]).count()
    return page(
        request,
        "gradebook",
        seat=seat,
        selection=selection,
        columns=columns,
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


def _rows(selection: Selection) -> Iterator[list[Cell]]:
    book, levels = selection.book, selection.levels
    yield ["student", "name", *(level.id for level in levels), "total", "late", "remarks"]
    for each in selection.students:
        mark = book.mark(each.id, levels)
        scores = [book.standing(each.id, level.id).score for level in levels]
        remarks = "An attempt has no score yet." if mark.unscored else ""
        yield [
            each.user.username,
            each.user.name,
            *scores,
            mark.score or 0,
            "late" * mark.late,
            remarks,
        ]


def fill(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    form = FillForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        shares = {who: total / selection.points for who, total in selection.totals().items()}
        try:
            sheet = Sheet(file.name, file.read(), form.cleaned_data["column"])
            data, unplaced = sheet.filled(
                [Student(x.user.username) for x in selection.students], shares
            )
            if unplaced:
                tell(
                    request,
                    say("{sheet} has no row for: {ids}", sheet=file.name, ids=", ".join(unplaced)),
                )
            return download("filled.csv", data)
        except GraderError as error:
            form.add_error("file", error_words(error))
    title = say("Fill in an exported sheet")
    lead = selection.chosen.title if selection.chosen else say("Everything")
    return page(
        request, "form", seat=seat, form=form, title=title, lead=lead, button=say("Download")
    )


def charts(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    levels = [
        summary.summarise(x.id, [*selection.best_results(x).values()]) for x in selection.levels
    ]
    shares = (total / selection.points for total in selection.totals().values())
    return page(
        request,
        "charts",
        seat=seat,
        selection=selection,
        distribution=summary.distribution(shares),
        levels=[level for level in levels if level.attempted],
        public=[x.id for x in selection.levels if summary.has_public_reference(x)],
    )


def regrade(request: HttpRequest, seat: Member) -> HttpResponse:
    attempts = Attempt.objects.filter(member__classroom=seat.classroom_id, samples_only=False)
    if level := request.POST.get("level"):
        attempts = attempts.filter(level=level)
    tell(request, say("Attempts being graded again: {count}.", count=jobs.regrade(attempts)))
    return redirect("gradebook", seat.classroom_id)
