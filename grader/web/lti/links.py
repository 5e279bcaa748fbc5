"""Which assignment a platform's link opens, and making such links."""

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from grader.web.lti.claims import Claims, short
from grader.web.lti.connection import registration_of
from grader.web.models import Assignment, AssignmentLink, CourseLink
from grader.web.units import units_of

WHOLE_CLASS = "none"  # in place of an assignment's name


def column_name(assignment: Assignment) -> str:
    """A platform keeps it with the link and its column, and gives it back."""
    return f"blockgrade-{assignment.pk}-{assignment.classroom_id}"


def column_for(assignment: Assignment) -> LineItem:
    unit = next(each for each in units_of(assignment.classroom) if each.assignment == assignment)
    column = LineItem().set_label(assignment.title).set_score_maximum(unit.points)
    return column.set_resource_id(column_name(assignment))


def note_services(course: CourseLink, claims: Claims) -> None:
    """Any launch may bring the addresses of a course's roster and gradebook."""
    said = {
        "title": short(claims.context.title),
        "members_url": str((claims.roster or {}).get("context_memberships_url") or ""),
        "columns_url": claims.gradebook and claims.gradebook.lineitems,
        "scopes": claims.gradebook and " ".join(sorted(claims.gradebook.scope)),
    }
    if changed := {x: value for x, value in said.items() if value and value != getattr(course, x)}:
        CourseLink.objects.filter(pk=course.pk).update(**changed, has_changes=True)


def link_for(course: CourseLink, claims: Claims) -> AssignmentLink | None:
    """None if a teacher has yet to say what it opens, as after a course has been copied."""
    assert claims.resource
    link, named = course.links.filter(resource=claims.resource.id).first(), _named(claims)
    if not link or link.named != named:  # as when a teacher has chosen again in the platform
        choices = {column_name(each): each for each in course.classroom.assignments.all()}
        if named in (*choices, WHOLE_CLASS):
            return point(course, claims, choices.get(named))
    if not link or not (link.assignment or link.opens_the_class):
        return None
    _note_column(link, claims)
    return link


def point(course: CourseLink, claims: Claims, assignment: Assignment | None) -> AssignmentLink:
    """Make the link that was clicked open this assignment."""
    assert claims.resource
    unclicked = course.links.filter(resource="", assignment=assignment)
    waiting = unclicked.filter(column_url__in=["", _column_url(claims)]).order_by("-column_url")
    link = course.links.filter(resource=claims.resource.id).first()
    if link and link.named != _named(claims):
        AssignmentLink.objects.filter(pk__in=[each.pk for each in waiting[:1]]).delete()
    link = link or waiting.first() or AssignmentLink(course=course)
    link.resource, link.named = claims.resource.id, _named(claims)
    link.assignment, link.opens_the_class = assignment, not assignment
    link.save()
    _note_column(link, claims)
    CourseLink.objects.filter(pk=course.pk).expect_changes()
    return link


def _named(claims: Claims) -> str:
    return short(str((claims.custom or {}).get("assignment", "")))


def _column_url(claims: Claims) -> str:
    return (claims.gradebook and claims.gradebook.lineitem) or ""


def _note_column(link: AssignmentLink, claims: Claims) -> None:
    """A column takes the marks of one link only."""
    if (url := _column_url(claims)) and url != link.column_url:
        link.course.links.filter(column_url=url).update(column_url="")
        link.column_url = url
        link.save(update_fields=["column_url"])
        CourseLink.objects.filter(pk=link.course_id).expect_changes()


def new_link(course: CourseLink, claims: Claims, assignment: Assignment | None, url: str) -> str:
    """The signed message that has the platform add it."""
    resource = DeepLinkResource().set_url(url).set_title(course.classroom.name)
    if assignment:
        resource.set_title(assignment.title).set_lineitem(column_for(assignment))
        resource.set_custom_params({"assignment": column_name(assignment)})
        if not course.links.filter(assignment=assignment, resource="", column_url="").exists():
            course.links.create(assignment=assignment)
    else:
        resource.set_custom_params({"assignment": WHOLE_CLASS})
    reply = DeepLink(registration_of(course.platform), claims.deployment, claims.adding)  # type: ignore[arg-type]
    return reply.get_response_jwt([resource])
