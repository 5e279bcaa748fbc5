"""The site's addresses. Each view's decorators say who may reach it: see `access`."""

from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import IntConverter
from django.views.i18n import set_language

from grader.web.views import (
    accounts,
    administration,
    arrival,
    assignments,
    attempts,
    class_links,
    classes,
    editor,
    errors,
    exams,
    gradebook,
    insights,
    launch,
    learning,
    marking,
    people,
    platforms,
    roster,
    slips,
)


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # the database overflows on more


register_converter(IdConverter, "id")

# These exist twice: for homework and practice, and below an exam's address.
level_patterns = [
    path("level/<path:level>", learning.level, name="level"),
    path("stub/<path:level>", editor.stub, name="stub"),
    path("draft/<path:level>", editor.draft, name="draft"),
    path("earlier/<path:level>", editor.earlier_drafts, name="earlier"),
    path("upload/<path:level>", editor.upload, name="upload"),
    path("hint/<path:level>", learning.hint, name="hint"),
    path("reference/<path:level>", learning.reference, name="reference"),
    path("submit/<path:level>", attempts.submit, name="submit"),
    path("files/<path:level>", attempts.submit_files, name="submit_files"),
    path("student/<id:member>/score/<path:level>", marking.mark, name="mark"),
]

exam_patterns = [
    *level_patterns,
    path("", exams.exam, name="exam"),
    path("clock", exams.clock, name="clock"),
    path("start", exams.start, name="start"),
    path("hand-in", exams.hand_in, name="hand_in"),
    path("reopen/<id:member>", exams.reopen, name="reopen"),
    path("release", exams.release, name="release"),
    path("hold", exams.hold, name="hold"),
]

class_patterns: list[URLPattern | URLResolver] = [
    path("", learning.course_map, name="course_map"),
    *level_patterns,
    path("exam/<id:exam>/", include(exam_patterns)),
    path("attempt/<id:attempt>", attempts.attempt, name="attempt"),
    path("attempt/<id:attempt>/report", attempts.report, name="report"),
    path("attempt/<id:attempt>/file/<id:file>", attempts.attachment, name="attachment"),
    # Marks.
    path("gradebook", gradebook.gradebook, name="gradebook"),
    path("export/<kind>", gradebook.export, name="export"),
    path("fill", gradebook.fill, name="fill"),
    path("regrade", gradebook.regrade, name="regrade"),
    path("regrade/<id:regrade>", gradebook.regrade_report, name="regrade_report"),
    path("charts", insights.charts, name="charts"),
    path("similarity", insights.similarity, name="similarity"),
    path("student/<id:member>", marking.student, name="student"),
    # Assignments.
    path("assignments", assignments.assignments, name="assignments"),
    path("assignments/new", assignments.new_assignment, name="new_assignment"),
    path("assignments/<id:assignment>", assignments.assignment, name="assignment"),
    path("assignments/<id:assignment>/copy", assignments.copy_assignment, name="copy_assignment"),
    path(
        "assignments/<id:assignment>/delete",
        assignments.delete_assignment,
        name="delete_assignment",
    ),
    path("student/<id:member>/extension/<id:assignment>", assignments.extension, name="extension"),
    # People.
    path("people", people.people, name="people"),
    path("people/code", people.new_code, name="new_code"),
    path("people/add", people.add_person, name="add_person"),
    path("people/admit", people.admit, name="admit"),
    path("people/remove", people.remove, name="remove"),
    path("people/reset", people.reset_passwords, name="reset_passwords"),
    path("people/<id:member>", people.person, name="person"),
    path("people/<id:member>/move", people.move_student, name="move"),
    path("roster", roster.preview, name="preview_roster"),
    path("roster/import", roster.apply, name="import_roster"),
    path("passwords/<batch>", slips.class_slips, name="slips"),
    # The platforms' courses that open it.
    path("platform", class_links.class_links, name="class_links"),
    path("platform/roster", roster.preview_from_platform, name="sync_roster"),
    path("platform/send", class_links.send_again, name="send_again"),
    path("platform/course/<id:course>", class_links.unlink_course, name="unlink_course"),
    path("platform/link/<id:link>", class_links.unlink_assignment, name="unlink_assignment"),
    # The class itself.
    path("settings", classes.class_settings, name="class_settings"),
    path("copy", classes.copy_class, name="copy_class"),
    path("archive", classes.archive_class, name="archive_class"),
    path("unarchive", classes.unarchive_class, name="unarchive_class"),
    path("delete", classes.delete_class, name="delete_class"),
]

lti_patterns = [
    path("login", launch.login, name="lti_login"),
    path("launch", launch.launch, name="lti_launch"),
    path("jwks", platforms.key_set, name="lti_jwks"),
    path("register/<slug:token>", platforms.register, name="lti_register"),
    path("sign-in/<slug:state>", launch.sign_in, name="lti_sign_in"),
    path("arrive/<slug:state>", arrival.arrive, name="lti_arrive"),
]

urlpatterns = [
    path("", classes.home, name="home"),
    path("login", accounts.login, name="login"),
    path("session", accounts.session, name="session"),
    path("logout", accounts.logout, name="logout"),
    path("register", accounts.register, name="register"),
    path("join", accounts.join, name="join"),
    path("invite", accounts.invite, name="invite"),
    path("invitation/<token>", accounts.invitation, name="invitation"),
    path("password", accounts.password, name="password"),
    path("language", login_not_required(set_language), name="language"),
    path("too-large", errors.too_large, name="too_large"),
    path("accounts", administration.accounts, name="accounts"),
    path("accounts/<id:account>", administration.account, name="account"),
    path("accounts/<id:account>/reset", administration.reset_account, name="reset_account"),
    path("accounts/<id:account>/merge", administration.merge_account, name="merge"),
    path("accounts/passwords/<batch>", slips.administrators_slips, name="slips"),
    path("platforms", platforms.platforms, name="platforms"),
    path("platforms/invite", platforms.invite, name="invite_platform"),
    path("platforms/new", platforms.platform, name="new_platform"),
    path("platforms/<id:platform>", platforms.platform, name="platform"),
    path("platforms/<id:platform>/disconnect", platforms.disconnect, name="disconnect_platform"),
    path("lti/", include(lti_patterns)),
    path("new-class", classes.new_class, name="new_class"),
    path("class/<id:classroom>/", include(class_patterns)),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
