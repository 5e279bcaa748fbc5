"""A batch of temporary passwords, to print and cut up, or as a workbook."""

from django.http import HttpRequest, HttpResponse

from grader.gradebook.table import Value, as_xlsx
from grader.text import Text, joined, say
from grader.web import passwords
from grader.web.access import administrator_required, teacher_required, user_of
from grader.web.models import Member
from grader.web.pages import download, file_name, language, page, site_address


@teacher_required
def class_slips(request: HttpRequest, me: Member, batch: str) -> HttpResponse:
    return _slips(request, me, batch)


@administrator_required
def administrators_slips(request: HttpRequest, batch: str) -> HttpResponse:
    return _slips(request, None, batch)


def _slips(request: HttpRequest, me: Member | None, batch: str) -> HttpResponse:
    sections = dict(me.classroom.members.values_list("user", "section")) if me else {}
    given = passwords.still_unchanged(batch, user_of(request))
    rows = [(user, sections.get(user.pk, ""), password) for user, password in given]
    rows.sort(key=lambda row: row[1])
    address = site_address(request)
    if "xlsx" not in request.GET:
        return page(request, "slips", me=me, rows=rows, address=address)
    headings = (
        say("Student id"),
        say("Name"),
        say("Section"),
        say("Temporary password"),
        say("Address"),
    )
    sheet: list[list[Value]] = [[each.to(language()) for each in headings]]
    sheet += [[x.username, x.name, section, password, address] for x, section, password in rows]
    name = joined([Text(me.classroom.name if me else ""), say("Temporary passwords")], " - ")
    return download(f"{file_name(name.to(language()))}.xlsx", as_xlsx(sheet))
