"""From paths to students: divide each archive, see whose each part is, and read the parts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from grader.batch.intake.claims import Claim, claims_of
from grader.batch.intake.collect import Collector, KeepDocument, clutter, is_clutter
from grader.batch.intake.decisions import Decision, Decisions
from grader.batch.intake.handin import Doubt, FileStatus, Handin
from grader.batch.intake.layouts.by_id import ById
from grader.batch.intake.layouts.by_name import ByName
from grader.batch.intake.layouts.by_template import Template
from grader.batch.intake.layouts.division import Division, Part, is_work
from grader.batch.intake.level_words import level_words
from grader.batch.intake.loose_helpers import HelperFinder, find_on_disk
from grader.batch.intake.naming import Identity, Names, any_numbers
from grader.batch.intake.platforms import PLATFORMS, platform_identities
from grader.batch.intake.students import Owner, owners_of
from grader.batch.intake.tree import Node, from_path
from grader.course.course import Course
from grader.course.identify import Identifier
from grader.errors import GraderError
from grader.gradebook.ids import IdMatcher
from grader.gradebook.roster import Roster
from grader.text import Text, say

MAX_CLASS_BYTES = 512 << 20  # of code, which is all held in memory


@dataclass
class Intake:
    """What the instructor has said about the archives."""

    late: Sequence[Path] = ()
    layout: str = ""
    roster: Roster | None = None
    decisions: Decisions = field(default_factory=Decisions)
    avoid: Sequence[Path] = ()
    one_student: bool = False
    keep_document: KeepDocument | None = None


def take_in(paths: Sequence[Path], course: Course, intake: Intake | None = None) -> Handin:
    intake = intake or Intake()
    avoid = [*course.private_paths, *intake.avoid]
    late = {path.resolve() for path in intake.late}
    # A late batch may lie inside the first, and must then not be taken twice.
    first = [each for each in paths if each.resolve() not in late]
    on_time = {from_path(x, [*avoid, *intake.late], len(first) == 1): x for x in first}
    afterwards = {from_path(x, avoid, len(intake.late) == 1): x for x in intake.late}
    identifier = Identifier(course)
    names = Names(level_words(course, identifier, [*on_time, *afterwards]))
    division = Division(names, HelperFinder(names, identifier), intake.roster)
    notices = [
        *_divide(on_time, division, intake, avoid, is_late=False),
        *_divide(afterwards, division, intake, avoid, is_late=True),
    ]

    handin = Handin([], division.ignored, notices)
    claims = _claims(division, intake, handin)
    owners = owners_of(claims, intake.roster)
    held = 0
    for owner in owners:
        _collect(owner, division, intake.keep_document)
        handin.students.append(owner.student)
        if (held := held + sum(len(file.data) for file in owner.student.files)) > MAX_CLASS_BYTES:
            raise GraderError(
                f"There is over {MAX_CLASS_BYTES >> 20} MB of code. Grade it in parts."
            )
    handin.notices += intake.decisions.unused()
    return handin


def _divide(
    nodes: Mapping[Node, Path], division: Division, intake: Intake, avoid: list[Path], is_late: bool
) -> Iterator[Text]:
    """Gives a notice of each archive's layout."""
    if len(nodes) == 1 and not intake.one_student:
        (only,) = nodes
        if only.is_container and not only.children:
            raise GraderError(f"{only.path}: {only.refusal or say('It is empty.')}")
    division.helpers.add(find_on_disk(nodes, division.finder, avoid))
    is_a_template = intake.layout and intake.layout.capitalize() not in PLATFORMS
    template = Template(intake.layout) if is_a_template else None
    on_platform = platform_identities([node.name for node in nodes], division.roster_ids)
    batch = max((part.batch for part in division.parts), default=0) + 1
    for node, who in zip(nodes, on_platform, strict=True):
        before, own_batch = len(division.parts), batch
        if intake.one_student:
            division.parts.append(Part(node, Identity(), node.name))
        elif node.is_container and node.children and not who:
            if template:
                template.divide(division, node)
            elif not ((by_id := ById(division, node)).fits() and by_id.divide()):
                ByName(division, node).divide()
            own_batch = batch = batch + 1
        elif node not in division.helpers.helpers_only:
            _add_named_file(node, who, division)
        parts = division.parts[before:]
        for part in parts:
            part.batch, part.late = own_batch, is_late
        if node.is_container and any(part.node is not node for part in parts):
            layouts = [x for x, _ in Counter(part.template for part in parts).most_common(3)]
            yield say("Layout of {archive}: {layout}", archive=node.path, layout=", ".join(layouts))


def _add_named_file(node: Node, who: Identity, division: Division) -> None:
    who = who or division.identity(node.name, any_numbers(node.name), node.is_container)
    part = Part(node, who, node.name.partition(".")[0], named_directly=True)
    division.parts.append(part)


def _claims(division: Division, intake: Intake, handin: Handin) -> list[Claim]:
    """The instructor's decisions come first, then the roster's teams, then the parts' own names."""
    decisions, roster = intake.decisions, intake.roster
    confirmed: list[tuple[Part, Sequence[str], Decision | None]] = []
    undecided = []
    loose = [Part(node, Identity()) for node in division.leftovers]
    pending = [*division.parts, *loose][::-1]
    while pending:
        part = pending.pop()
        node, decision = part.node, decisions.about(part.node.path)
        team = roster.team(part.who.name) if roster and part.who.platform == "Moodle" else []
        if decision:
            confirmed.append((part, decision.students, decision))
        elif decisions.reaches_into(node.path) and node.is_container and node.children:
            handin.unowned += [clutter(each) for each in node.children if is_clutter(each)]
            who = replace(part.who, file="")
            inner = [x for x in node.children if not is_clutter(x)]
            pending += [replace(part, node=x, who=who, doubt=Text()) for x in reversed(inner)]
        elif team:
            confirmed.append((part, team, None))
        elif part.who or part.label:
            undecided.append(part)
        else:
            _set_aside(node, handin, intake)
    claims = claims_of(undecided, roster, cache(lambda part: division.levels_in(part.node)))
    known = IdMatcher([*(claim.id for claim in claims), *(roster.ids if roster else ())])
    for part, students, decision in confirmed:
        if not students:
            handin.unowned.append(
                FileStatus(part.node.path, "ignored", say("It is nobody's, by owners.csv."))
            )
        for id in students:
            if decision and roster and not known.find(id) and id not in part.who.ids:
                raise decisions.error(decision, say("the class has no student {id}.", id=id))
            name = part.who.name if decision and not students[1:] else ""
            claims.append(Claim(known.find(id) or id, name, [part], is_confirmed=True))
    return claims


def _set_aside(node: Node, handin: Handin, intake: Intake) -> None:
    if intake.layout and is_work(node):
        reason = say("It does not fit the layout {layout}.", layout=intake.layout)
        handin.doubts.append(Doubt(node.path, reason))
    else:
        reason = say("It is no code or archive, and its name has no student id.")
    handin.unowned.append(FileStatus(node.path, "set aside", node.refusal or reason))


def _collect(owner: Owner, division: Division, keep_document: KeepDocument | None) -> None:
    collector, helpers = Collector(owner.student, keep_document), division.helpers
    for part in owner.parts:
        collector.batch = part.batch
        who = replace(part.who, late=True) if part.late else part.who
        collector.add(part.node, who, part.named_directly)
        for helper in helpers.of_file.get(part.node, ()):
            if not any(helper is each.node for each in owner.parts):
                is_handed_in = helper in helpers.helpers_only and helper not in helpers.on_disk
                collector.add_helper(helper, is_only_imported=not is_handed_in)
