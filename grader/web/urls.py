from grader.web.access import route
from grader.web.views import (
    accounts,
    assignments,
    attempts,
    classes,
    errors,
    learning,
    marks,
    people,
    similarity,
)

FORM = "GET POST"

urlpatterns = [
    route("login", accounts.login, "anyone", FORM),
    route("logout", accounts.logout, "anyone", "POST"),
    route("register", accounts.register, "anyone", FORM),
    route("invitation/<token>", accounts.invitation, "anyone", FORM),
    route("language", accounts.language, "anyone", "POST"),
    route("password", accounts.password, "user", FORM),
    route("", classes.home, "user"),
    route("join", classes.join, "user", "POST"),
    route("new-class", classes.new_class, "instructor", FORM),
    route("invite", accounts.invite, "instructor", "POST"),
    # Below class/<id>/
    route("", learning.course_map, "member"),
    route("level/<path:level>", learning.level, "member"),
    route("stub/<path:level>", learning.stub, "member"),
    route("draft/<path:level>", learning.draft, "member", "POST"),
    route("upload/<path:level>", learning.upload, "member", "POST"),
    route("hint/<path:level>", learning.hint, "member", "POST"),
    route("reference/<path:level>", learning.reference, "member", FORM),
    route("submit/<path:level>", attempts.submit, "member", "POST"),
    route("attempt/<int:id>", attempts.attempt, "member"),
    route("attempt/<int:id>/report", attempts.report, "member"),
    route("gradebook", marks.gradebook, "staff"),
    route("export/<kind>", marks.export, "staff"),
    route("fill", marks.fill, "staff", FORM),
    route("charts", marks.charts, "staff"),
    route("similarity", similarity.similarity, "staff"),
    route("student/<int:id>", people.student, "staff"),
    route("student/<int:id>/score/<path:level>", people.score, "staff", FORM),
    route("regrade", marks.regrade, "staff", "POST"),
    route("student/<int:id>/extension/<int:assignment>", people.extension, "teacher", FORM),
    route("people", people.people, "teacher", FORM),
    route("people/<int:id>", people.change_member, "teacher", "POST"),
    route("assignments", assignments.assignments, "teacher"),
    route("assignments/new", assignments.new_assignment, "teacher", FORM),
    route("assignments/<int:id>", assignments.assignment, "teacher", FORM),
    route("settings", classes.class_settings, "teacher", FORM),
]

handler403 = errors.forbidden
handler404 = errors.not_found
