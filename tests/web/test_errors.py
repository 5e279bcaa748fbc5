"""What goes wrong gets a page that says what to do."""

import sqlite3

import pytest
from room import GOOD, file


def test_an_oversized_request_is_refused_and_one_under_the_limit_is_read(room):
    reply = room.teacher.post(f"{room.base}roster", {"file": file("a.csv", bytes(7 << 20))})
    assert (reply.status_code, "the limit is 6 MB" in reply.text) == (413, True)
    path = f"{room.base}student/{room.student.member.id}/score/demo/a"
    assert "at most 4000 characters" in room.teacher.post(path, {"comment": "x" * (3 << 20)}).text
    reply = room.student.post(
        f"{room.base}submit/demo/a", {"code": "#" * (3 << 20)}, headers={"X-CSRFToken": "x"}
    )
    assert (reply.status_code, "200,000" in reply.json()["error"]) == (413, True)


def real_error(cause, tmp_path):
    first, second = (sqlite3.connect(tmp_path / "a.sqlite", timeout=0) for _ in range(2))
    first.execute("CREATE TABLE t (x)")
    if cause == "locked":
        first.execute("BEGIN EXCLUSIVE")
    else:
        second.execute("PRAGMA max_page_count = 2")
    with pytest.raises(sqlite3.OperationalError) as caught:
        second.execute("INSERT INTO t VALUES (zeroblob(100000))")
    return caught.value


@pytest.mark.parametrize(
    ("cause", "status", "advice"),
    [("locked", 503, "Try again in a minute"), ("full", 507, "make room")],
)
def test_a_locked_or_full_database(room, tmp_path, cause, status, advice):
    from django.db import connection

    error = real_error(cause, tmp_path)

    def failing(*_):
        with connection.wrap_database_errors:
            raise error

    room.student.raise_request_exception = False
    with connection.execute_wrapper(failing):
        page = room.student.get(room.base)
        script = room.student.post(
            f"{room.base}submit/demo/a", {"code": GOOD}, headers={"X-CSRFToken": "x"}
        )
    assert (page.status_code, script.status_code) == (status, status)
    assert advice in page.text
    assert advice in script.json()["error"]
