"""What a platform says of a launch and of a person, in our terms."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from grader.web.models import Member

Id = Annotated[str, Meta(min_length=1, max_length=255, pattern=r"^[^\x00]*$")]
_LTI = "https://purl.imsglobal.org/spec/lti"
_MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"


def role_of(roles: Iterable[str]) -> Member.Role | None:
    """Only roles in this course count, and of several the lowest.

    A student who teaches elsewhere is the institution's Instructor, and an assistant is both an
    Instructor and a TeachingAssistant.
    """
    own = {each.removeprefix(_MEMBERSHIP).lstrip("#/") for each in roles}
    if any(each.partition("#")[0] == "Learner" for each in own):
        return Member.Role.STUDENT
    if any(x.startswith(("Instructor#TeachingAssistant", "TeachingAssistant")) for x in own):
        return Member.Role.ASSISTANT
    return Member.Role.TEACHER if own & {"Instructor", "Administrator"} else None


def short(text: str | None) -> str:
    return " ".join((text or "").replace("\0", "").split())[:100]


class Person(Struct):
    """As a roster lists them."""

    user_id: Id
    roles: list[str] = field(default_factory=list)
    status: str | None = None
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    lis_person_sourcedid: str | int | None = None

    @property
    def student_id(self) -> str:
        return str(self.lis_person_sourcedid or "")

    @property
    def full_name(self) -> str:
        return short(self.name or f"{self.given_name or ''} {self.family_name or ''}")


class _Thing(Struct):
    id: Id
    title: str | None = None


class _Gradebook(Struct):
    scope: list[str] = field(default_factory=list)
    lineitems: str | None = None
    lineitem: str | None = None


class Claims(Struct):
    """Of a launch whose signature has been checked."""

    sub: Id
    exp: float  # pylti1p3 checks it only if it is there
    deployment: Id = field(name=f"{_LTI}/claim/deployment_id")
    context: _Thing = field(name=f"{_LTI}/claim/context")
    roles: list[str] = field(name=f"{_LTI}/claim/roles")
    message_type: str = field(name=f"{_LTI}/claim/message_type")
    azp: str | None = None
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    resource: _Thing | None = field(name=f"{_LTI}/claim/resource_link", default=None)
    lis: dict[str, Any] | None = field(name=f"{_LTI}/claim/lis", default=None)
    custom: dict[str, Any] | None = field(name=f"{_LTI}/claim/custom", default=None)
    gradebook: _Gradebook | None = field(name=f"{_LTI}-ags/claim/endpoint", default=None)
    roster: dict[str, Any] | None = field(name=f"{_LTI}-nrps/claim/namesroleservice", default=None)
    adding: dict[str, Any] | None = field(
        name=f"{_LTI}-dl/claim/deep_linking_settings", default=None
    )

    @property
    def is_adding_a_link(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"

    @property
    def person(self) -> Person:
        student_id = str((self.lis or {}).get("person_sourcedid") or "")
        names = self.name, self.given_name, self.family_name
        return Person(self.sub, self.roles, None, *names, student_id)
