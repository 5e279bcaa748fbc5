"""Arriving from a learning platform: who one is, and what is refused."""

import jwt
import pytest
from mock_platform import INSTRUCTOR, LEARNER, SPEC, VOCABULARY, MockPlatform, keys
from room import PASSWORD, change, send, soup

CLAIM = f"{SPEC}/lti/claim"


def user_in(reply):
    user = reply.client.get("/session").wsgi_request.user
    return user if user.is_authenticated else None


def test_a_new_student_arrives_signed_in_at_the_assignment(linked, room):
    linked.mock.people["s"] = [LEARNER], "李雷", "2024009"
    reply = linked.launch("s")
    assert reply.redirect_chain[-1][0] == f"{room.base}#unit-{room.assignment.id}"
    member = user_in(reply).memberships.get()
    assert (str(member), member.role, member.status) == ("2024009 李雷", "student", "active")
    assert not member.user.has_usable_password()
    assert user_in(linked.launch("s", client=room.classmate)) == member.user


def test_a_matching_id_and_name_do_not_make_it_the_same_account(linked, room):
    linked.mock.people["s"] = [LEARNER], "outsider", "outsider"
    assert user_in(linked.launch("s", client=room.outsider)).username == "outsider.2"


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        ([INSTRUCTOR], "teacher"),
        (["Instructor"], "teacher"),
        ([INSTRUCTOR, f"{VOCABULARY}/membership/Instructor#TeachingAssistant"], "assistant"),
        ([LEARNER, f"{VOCABULARY}/institution/person#Instructor"], "student"),
        ([LEARNER, f"{VOCABULARY}/system/person#Administrator"], "student"),
        ([INSTRUCTOR, f"{VOCABULARY}/membership/Learner#Instructor"], "student"),
        ([f"{VOCABULARY}/institution/person#Instructor"], None),
        ([f"{VOCABULARY}/membership#Mentor"], None),
        ([], None),
    ],
)
def test_only_a_role_in_the_course_counts(linked, roles, role):
    linked.mock.people["s"] = roles, "S", ""
    user = user_in(linked.launch("s"))
    assert (user and user.memberships.get().role) == role
    assert not (user and (user.is_instructor or user.is_administrator))


@pytest.mark.parametrize(
    "changes",
    [
        dict(lasts=-120),
        dict(lasts=None),
        dict(claims={"iss": "https://elsewhere.example"}),
        dict(claims={"aud": "another tool"}),
        dict(claims={"azp": "another tool"}),
        dict(claims={f"{CLAIM}/deployment_id": "2"}),
        dict(claims={f"{CLAIM}/version": "1.1"}),
        dict(claims={f"{CLAIM}/context": None}),
        dict(claims={"sub": ""}),
    ],
    ids=str,
)
def test_a_launch_that_is_not_in_order_is_refused(linked, changes):
    reply = linked.launch("student", **changes)
    assert (reply.status_code, user_in(reply)) == (403, None)


@pytest.mark.parametrize(("key", "algorithm"), [(1, "RS256"), (None, "none"), ("x" * 32, "HS256")])
def test_a_forged_launch_is_refused(linked, key, algorithm):
    client, answer = linked.begin("student")
    token = jwt.decode_complete(answer["id_token"], options={"verify_signature": False})
    claims, headers = token["payload"] | {"sub": "teacher"}, {"kid": token["header"]["kid"]}
    answer["id_token"] = jwt.encode(claims, keys(1)[0] if key == 1 else key, algorithm, headers)
    reply = client.post("/lti/launch", answer, follow=True)
    assert (reply.status_code, user_in(reply)) == (403, None)


def test_a_launch_works_once_and_only_in_the_browser_that_began_it(linked, room):
    client, answer = linked.begin("student")
    elsewhere = room.anonymous.post("/lti/launch", answer).url
    room.anonymous.cookies[answer["state"]] = "begun"
    assert room.anonymous.get(elsewhere).status_code == 403
    assert client.get(f"/lti/sign-in/{answer['state']}").status_code == 403

    client, answer = linked.begin("student")
    onward = client.post("/lti/launch", answer).url
    assert user_in(client.get(onward, follow=True)) == room.student.user
    client.post("/logout")
    assert client.cookies.pop(answer["state"])["max-age"] == 0
    assert client.get(onward).status_code == 403
    assert client.post("/lti/launch", answer).status_code == 403
    under_a_new_state = answer | {"state": linked.begin("student", client=client)[1]["state"]}
    assert client.post("/lti/launch", under_a_new_state).status_code == 403
    assert room.anonymous.get("/lti/login?iss=https://x.example&login_hint=a").status_code == 403


def test_an_account_is_linked_only_by_logging_in_to_it(linked, room):
    old = room.person("2024003", room.classroom)
    old.user.set_password(PASSWORD)
    old.user.save()
    old.force_login(old.user)
    change(room.classroom, has_roster=True)
    linked.mock.people |= {x: ([LEARNER], "2024003", "2024003") for x in ("double", "owner")}
    asked = linked.launch("double", client=old)
    assert user_in(asked) is None
    assert "do not match" in send(old, asked, username="2024003", password="guess").text
    reply = old.post(asked.redirect_chain[-1][0], {"is_new": "yes"}, follow=True)
    assert user_in(reply).memberships.get().status == "waiting"

    asked = linked.launch("owner")
    change(old.user, must_change_password=True)
    assert send(asked.client, asked, username="2024003", password=PASSWORD).url == "/password"
    assert not old.user.identities.exists()
    change(old.user, must_change_password=False)
    send(asked.client, asked, username="2024003", password=PASSWORD)
    assert user_in(linked.launch("owner")) == old.user


def test_an_old_page_does_not_bring_back_an_old_role(linked, room):
    linked.mock.people["s"] = [INSTRUCTOR], "S", ""
    first = linked.launch("s")
    linked.mock.people["s"] = [LEARNER], "S", ""
    linked.launch("s")
    assert user_in(first.client.get(first.redirect_chain[1][0])).memberships.get().role == "student"


def test_a_teacher_cannot_reset_an_account_that_a_platform_opens(linked, room):
    from grader.web.accounts import resettable_by

    assert room.student.user not in resettable_by(room.teacher.user)


def test_a_newcomer_waits_during_an_exam_and_the_removed_stay_out(linked, room):
    room.exam()
    linked.mock.people["s"] = [LEARNER], "S", ""
    assert user_in(linked.launch("s")).memberships.get().status == "waiting"
    change(room.student.member, status="removed")
    assert "You were removed" in linked.launch("student").text


def test_only_a_teacher_adds_a_link_or_gives_a_course_its_class(linked, room):
    assert linked.launch("student", "new").status_code == 403
    assert linked.launch("student", "unknown").redirect_chain[-1][0] == room.base
    assert linked.course.links.count() == 1
    other = dict(claims={f"{CLAIM}/context": {"id": "c2", "title": "Second"}})
    assert "not set this up" in linked.launch("student", **other).text
    asked = linked.launch("teacher", **other)
    path = asked.request["PATH_INFO"]
    assert room.student.post(path, {"classroom": room.classroom.id}).status_code == 403
    asked.client.post(path, {"classroom": room.other_classroom.id})
    assert linked.platform.courses.count() == 1


def test_a_copied_link_does_not_open_another_classs_assignment(linked, room):
    link = linked.add_link()
    assert linked.mock.links[link]["lineItem"]["scoreMaximum"] == 200
    assert linked.launch("student", link).redirect_chain[-1][0].endswith(f"-{room.assignment.id}")
    linked.platform.courses.create(deployment="1", context="c2", classroom=room.second_section())
    copied = linked.launch("teacher", link, claims={f"{CLAIM}/context": {"id": "c2"}})
    assert "What does this link open?" in copied.text


def test_a_roster_of_several_pages_is_previewed_and_then_applied(linked, room):
    linked.launch("teacher")
    room.person("2024003", room.classroom)
    linked.mock.people |= {f"s{n}": ([LEARNER], f"名{n}", f"202400{n}") for n in range(3, 8)}
    del linked.mock.people["classmate"]
    preview = room.teacher.get(f"{room.base}platform/roster")
    found = {x["data-finding"]: len(x.select("tr")) - 1 for x in soup(preview).select("details")}
    assert found == {"not linked": 1, "unlisted": 1, "new": 4, "unchanged": 1}
    assert room.classroom.students().count() == 3
    assert send(room.teacher, preview).url == f"{room.base}people"
    assert room.classroom.students().count() == 7
    assert not room.models.Identity.objects.filter(subject="s3").exists()
    assert user_in(linked.launch("s7")).username == "2024007"


def test_only_a_connected_platform_may_frame_a_page(linked, room):
    def ancestors():
        return room.student.get("/")["Content-Security-Policy"].partition("frame-ancestors ")[2]

    assert ancestors() == linked.mock.url
    linked.platform.delete()
    assert ancestors() == "'none'"
    for client, path in (
        (room.teacher, room.base),
        (room.teacher, "/"),
        (room.anonymous, "/login"),
    ):
        assert "platform" not in client.get(path).text.lower()


def test_the_server_calls_nobody_else(linked, room):
    with MockPlatform() as stranger:
        elsewhere = {"context_memberships_url": f"{stranger.url}/members"}
        linked.launch("teacher", claims={f"{SPEC}/lti-nrps/claim/namesroleservice": elsewhere})
        assert "is not one of" in room.teacher.get(f"{room.base}platform/roster").text
        asked = f"/lti/register/guess?openid_configuration={stranger.url}/configuration"
        assert room.anonymous.post(asked).status_code == 410
        assert stranger.calls == []


@pytest.mark.parametrize(
    "changes",
    [
        dict(token_url="http://lms.example/token"),
        dict(addresses="https://a.example;script-src"),
        dict(client_id="second", key_set_url="https://other.example/jwks"),
        dict(),
    ],
)
def test_an_unsafe_or_repeated_platform_is_not_saved(linked, room, changes):
    root = room.person("root", is_administrator=True)
    fields = linked.mock.details | ({"client_id": "second"} | changes if changes else {})
    assert soup(send(root, "/platforms/new", **fields)).select(".error")
    assert room.models.Platform.objects.count() == 1
