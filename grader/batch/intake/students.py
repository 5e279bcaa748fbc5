"""From claims to students: checking them against the roster, and saying what is in doubt."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from grader.batch.intake.claims import Claim
from grader.batch.intake.handin import Doubt, Student
from grader.batch.intake.layouts.division import Part
from grader.gradebook.ids import Slips
from grader.gradebook.names import is_same_name
from grader.gradebook.roster import Entry, Roster
from grader.text import Text, say


@dataclass
class Owner:
    student: Student
    parts: list[Part] = field(default_factory=list)


def owners_of(claims: Sequence[Claim], roster: Roster | None) -> list[Owner]:
    """In the roster's order, with who handed in nothing, and then who is not on it."""
    return _RosterMatcher(claims, roster or Roster([])).owners


class _RosterMatcher:
    def __init__(self, claims: Sequence[Claim], roster: Roster) -> None:
        self._roster = roster
        self._listed: dict[int, Owner] = {}  # by the entry's `number`
        self._entry_by_id: dict[str, Entry] = {}
        by_id: dict[str, Owner] = {}
        names = {claim.id: claim.name for claim in reversed(claims)}
        for entry, id, found in roster.match(names) if roster.entries else ():
            if id:
                # The id is spelt as whichever of the two has kept its leading zeros.
                student = Student(max(id, found or "", key=len), entry.name, on_roster=True)
                student.section = entry.section
                self._listed[entry.number] = by_id.setdefault(id, Owner(student))
                self._entry_by_id[found or id] = entry
        self._taken = {owner.student.id: owner for owner in by_id.values()}
        self._slips = Slips(self._taken)
        doubtful = [claim for claim in claims if not self._assign_if_clear(claim)]
        for claim in doubtful:
            self._assign_in_doubt(claim)
        self.owners = list(self._taken.values())
        sharers: dict[Part, list[Student]] = defaultdict(list)
        for owner in self.owners:
            for part in owner.parts:
                sharers[part].append(owner.student)
        _name_partners(sharers.values())
        self._doubt_unnumbered_partners(claims, sharers)

    def _assign_if_clear(self, claim: Claim) -> bool:
        entry = self._entry_by_id.get(claim.id)
        if not self._roster.entries:
            self._give(claim, self._own_row(claim), claim.rivalry)
            return True
        if not entry:
            if claim.is_confirmed:
                self._give(claim, self._own_row(claim))
            return claim.is_confirmed
        named = self._roster.named(claim.name)
        # A name that the roster lacks may be a nickname or a topic. But Moodle's are its own.
        is_moodles = any(x.who.platform == "Moodle" for x in claim.parts)
        is_harmless = not (named or claim.rivalry or (is_moodles and entry.name and claim.name))
        agrees = (
            entry in named
            or is_same_name(entry.name, claim.name)
            or (
                entry.name
                and claim.name.endswith(f"-{entry.name}")  # after the name of their group
            )
        )
        if is_clear := bool(
            claim.is_confirmed or agrees or is_harmless or not (entry.name or claim.rivalry)
        ):
            self._give(claim, self._listed[entry.number])
        return is_clear

    def _assign_in_doubt(self, claim: Claim) -> None:
        holder = self._entry_by_id.get(claim.id)
        named = [x for x in self._roster.named(claim.name) if x.number in self._listed]
        candidates = [self._listed[entry.number] for entry in named]
        if not candidates and not holder and claim.has_id:
            near = (self._taken[id] for id in self._slips.meant_by(claim.id))
            candidates = [each for each in near if not each.parts and _may_be(claim, each)]
        if len(candidates) > 1:
            candidates = [each for each in candidates if not each.parts] or candidates
        who = f"{claim.id} {claim.name}".strip() if claim.has_id else claim.name
        if len(candidates) == 1:
            student = candidates[0].student
            reason = say(
                "It is under {who}, and may be {student}'s.", who=who, student=student.id_and_name
            )
            self._give(claim, candidates[0], reason, student.id)
        elif candidates:
            ids = ", ".join(each.student.id for each in candidates[:10])
            reason = say("It is under {who}, and may belong to any of: {ids}.", who=who, ids=ids)
            self._give(claim, self._own_row(claim), reason)
        elif holder:
            self._assign_under_a_listed_id(claim, holder, who)
        else:
            reason = Text() if claim.has_id else say("{who} is not on the roster.", who=who)
            self._give(claim, self._own_row(claim), claim.rivalry or reason)

    def _assign_under_a_listed_id(self, claim: Claim, holder: Entry, who: str) -> None:
        """With a name that the roster lacks, it may be the holder's work or a stranger's."""
        reason = say("It is under {who}, but that id is {name}'s.", who=who, name=holder.name)
        reason = reason if holder.name else claim.rivalry
        listed = self._listed[holder.number]
        if claim.parts[0].who.platform:  # its numbers are not mistyped, so this is another series
            self._give(claim, self._own_row(claim), reason)
        elif listed.student.doubts or not listed.parts:
            self._give(claim, listed, reason, listed.student.id)
        else:
            self._give(claim, self._own_row(claim), reason)
            listed.student.doubts += [Doubt(part.node.path, reason) for part in claim.parts]

    def _doubt_unnumbered_partners(
        self, claims: Sequence[Claim], sharers: Mapping[Part, list[Student]]
    ) -> None:
        """Everyone on the roster whom a part's name mentions should be among its owners."""
        settled = {part for claim in claims if claim.is_confirmed for part in claim.parts}
        for part, students in sharers.items() if self._listed else ():
            if part in settled or part.who.platform:
                continue
            mentioned = [
                [self._listed[x.number].student for x in namesakes if x.number in self._listed]
                for namesakes in self._roster.mentioned_in(part.node.name)
            ]
            ids = {each.id for each in students}
            left_out = [x[0] for x in mentioned if x and ids.isdisjoint(each.id for each in x)]
            if len(mentioned) > 1 and left_out:
                names = ", ".join(each.id_and_name for each in left_out)
                reason = say("Its name mentions {students} too.", students=names)
                is_clear = all(len(each) == 1 for each in mentioned)
                proposed = " ".join(each[0].id for each in mentioned) if is_clear else ""
                for student in (*students, *left_out):
                    others = [each for each in student.doubts if each.file != part.node.path]
                    student.doubts = [*others, Doubt(part.node.path, reason, proposed)]

    def _own_row(self, claim: Claim) -> Owner:
        """Of several people under one id the first keeps it, and the others add their names."""
        id = claim.id
        if holder := self._taken.get(id):
            if claim.is_confirmed or not (claim.rivalry or holder.student.on_roster):
                return holder
            holder.student.shares_id = not holder.student.on_roster
            id = f"{id} {claim.name}".strip() if claim.name else claim.parts[0].node.path
        on_roster = False if self._roster.entries else None
        name = claim.name if claim.has_id or claim.name not in claim.id else ""
        student = Student(id, name, claim.has_id, bool(holder), on_roster=on_roster)
        return self._taken.setdefault(id, Owner(student))

    def _give(self, claim: Claim, owner: Owner, doubt: Text = Text(), proposed: str = "") -> None:  # noqa: B008 - it is frozen
        student = owner.student
        owner.parts += [part for part in claim.parts if part not in owner.parts]
        student.name = student.name or (claim.name if claim.has_id else "")
        student.section = student.section or claim.parts[0].section
        student.aliases += [claim.id, f"{claim.id} {claim.name}"] if proposed else []
        for part in claim.parts if not claim.is_confirmed else ():
            if reason := doubt or part.doubt:
                partners = [id for id in part.who.ids if id != claim.id and part.who.ids[1:]]
                owners = " ".join([proposed, *partners]) if proposed else ""
                student.doubts.append(Doubt(part.node.path, reason, owners))


def _name_partners(teams: Iterable[list[Student]]) -> None:
    for team in (each for each in teams if each[1:]):
        for student in team:
            others = (each.id for each in team if each is not student)
            student.partners = list(dict.fromkeys([*student.partners, *others]))


def _may_be(claim: Claim, owner: Owner) -> bool:
    """Not if they have different names in the same script. `LiSi` may be 李四."""
    is_named = any(part.who.name and part.who.is_surely_a_name for part in claim.parts)
    name = owner.student.name
    is_comparable = is_named and name and name.isascii() == claim.name.isascii()
    return not is_comparable or claim.name.casefold() in name.casefold()
