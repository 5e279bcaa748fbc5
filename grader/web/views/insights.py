"""Charts and similar answers. Both go into detail for one assignment at a time."""

from django.http import HttpRequest, HttpResponse

from grader.batch.intake.handin import Student
from grader.batch.similarity.answers import answers_in, people_of
from grader.batch.similarity.likeness import likenesses
from grader.gradebook.book import MISSING
from grader.gradebook.charts import summarise_class, summarise_level
from grader.web.access import staff_required
from grader.web.models import Member
from grader.web.pages import page
from grader.web.selection import Selection


@staff_required
def charts(request: HttpRequest, me: Member) -> HttpResponse:
    selection = Selection.of(request, me.classroom)
    book = selection.gradebook
    marked = [
        item
        for item in selection.items
        if any(row.cells.get(item.column.id, MISSING).share is not None for row in book.rows)
    ]
    return page(
        request,
        "charts",
        me=me,
        selection=selection,
        has_marks=bool(marked),
        summary=summarise_class(book),
        levels=[
            summarise_level(book, item.column, [*selection.counted_results(item).values()])
            for item in marked
            if selection.chosen
        ],
        public=[
            x.level
            for x in marked
            if selection.chosen and x.exercise and x.exercise.has_public_reference
        ],
    )


@staff_required
def similarity(request: HttpRequest, me: Member) -> HttpResponse:
    selection = Selection.of(request, me.classroom)
    selection.chosen = selection.chosen or selection.latest_with_work()
    people = people_of([Student(x.user.username, x.user.name) for x in selection.students])
    alike = {}
    for item in selection.chosen.items if selection.chosen else []:
        answers = answers_in(selection.counted_results(item), people)
        if item.exercise and item.is_automatic and (found := likenesses(item.exercise, answers)):
            alike[item.column.title] = found
    return page(request, "similarity", me=me, selection=selection, alike=alike)
