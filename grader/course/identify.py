"""Which levels a file answers. This is decided here and nowhere else.

1. A file answers the levels that it claims, by a `# exercise:` label or by its exact name.
2. It also answers every level whose function or class it defines, if that can take the level's
   call. Of levels that share such a name, it answers only one: the one with the most names.
3. A file that does neither answers the level that its name or its folder's mentions.

A module that an answer imports is that answer's helper. It answers only the levels that it claims
or that were asked for, unless its name is numbered as an answer's is (`step1.py`).
"""

import ast
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import CourseError
from grader.submission.files import LABEL, Submission, is_text_file, own_name
from grader.submission.lexer import lex
from grader.submission.markers import find_blocks
from grader.submission.outline import assigned_names, outline
from grader.submission.source import Source, Unreadable
from grader.text import Text, say


@dataclass
class Match:
    """What one file is."""

    submission: Submission
    levels: list[Exercise] = field(default_factory=list)
    claimed: list[Exercise] = field(default_factory=list)  # the levels that it claims
    is_guess: bool = False  # by the third rule
    doubt: Text = field(default_factory=Text)  # why it matches no level, or not one more
    helper_of: str = ""  # the path of the answer that imports it
    # Levels whose function is a block in the stub of the level that the file is named for.
    optional: dict[Exercise, Exercise] = field(default_factory=dict)

    def counts_for(self, exercise: Exercise, passed: Collection[Exercise]) -> bool:
        """A block that serves its own level is no failed attempt at another."""
        return (
            exercise not in self.optional
            or exercise in passed
            or self.optional[exercise] not in passed
        )

    def has_code_for(self, exercise: Exercise) -> bool:
        """False for a `test_topK.py`, which only has the level in its name."""
        try:
            text = self.submission.source.text
        except Unreadable:
            return True
        names = exercise.entry_names
        return not names or bool(names & outline(text).keys() or find_blocks(lex(text)))

    def shows_work_on(self, exercise: Exercise) -> bool:
        """By more than a name, which a `regression.py` may share with a level by chance."""
        try:
            text = self.submission.source.text.lower()
        except Unreadable:
            return False
        names = exercise.entry_names
        if not names or exercise.id.lower() in LABEL.findall(text):
            return not self.is_guess
        return any(name.lower() in outline(text) for name in names)

    def is_mainly_for(self, exercise: Exercise) -> bool:
        """False if the file may have this level's function only as a step to another's."""
        return exercise in self.claimed or self.levels == [exercise]


class Identifier:
    """`wanted` has the levels that were asked for, if any were."""

    def __init__(self, course: Course, wanted: Iterable[Exercise] = ()) -> None:
        self._course, self._wanted = course, [each for each in wanted if each.is_automatic]
        self._calls = cache(_calls_of)
        self._stub_outline = cache(lambda exercise: outline(exercise.stub.text))

    def identify_all(
        self, submissions: Sequence[Submission], named_directly: Iterable[str] = ()
    ) -> list[Match]:
        """One student's files. `named_directly` has the paths that were on the command line."""
        matches = [self.identify(each) for each in submissions]
        answers = [each for each in matches if each.levels and not each.is_guess]
        for answer in answers:
            imported = {helper.path for helper in answer.submission.helpers.values()}
            for other in (x for x in matches if x.submission.path in imported and x is not answer):
                if not other.helper_of and answer.helper_of != other.submission.path:
                    other.helper_of = answer.submission.path
                    self._narrow_to_a_helpers_levels(other)
        if len(self._wanted) == 1:
            self._give_to_the_only_level(matches, set(named_directly))
        return matches

    def identify(self, submission: Submission) -> Match:
        match = Match(submission)
        try:
            source = submission.source
        except Unreadable as error:
            match.doubt = error.message
            return match
        evidence = _Evidence(submission.own_path or submission.path, source)
        labels = {label.lower() for label in LABEL.findall(source.text)}
        match.claimed = [each for each in self._levels if each.id.lower() in labels]
        if not match.claimed:
            named = [each for each in self._levels if each.name == evidence.name]
            match.claimed = self._one_of_each(named, evidence, match)
        mentioned = self._mentioned(evidence.path)
        # A whole program defines nothing, so it is known by a mention, or by the file it writes.
        programs = [x for x in mentioned if not self._entries[x]] or self._written_by(source)
        programs = [] if match.claimed else programs
        taken = {name for each in match.claimed for name in self._entries[each]}
        defined = [x for x in self._defined(evidence) if not self._entries[x] & taken]
        found = match.claimed + self._one_of_each(programs + defined, evidence, match)
        match.levels = [
            x for x in found if x in match.claimed or self._is_filled(x, found, evidence)
        ]
        hosts = [each for each in found if each in match.claimed or each in mentioned]
        match.optional = {
            each: host
            for host in hosts
            for each in match.levels
            if each not in (*hosts, *self._wanted) and self._entries[each] & self._stub_names(host)
        }
        if not found:
            partly = [x for x in self._levels if self._entries[x] & evidence.defined.keys()]
            guesses = mentioned or [x for x in partly if not self._misfit(x, evidence)]
            match.levels, match.is_guess = self._one_of_each(guesses, evidence, match), True
        if not match.levels and not match.doubt:
            match.doubt = self._no_level(source, evidence)
        return match

    @cached_property
    def _levels(self) -> Iterable[Exercise]:
        return [each for each in self._course.exercises.values() if each.is_automatic]

    @cached_property
    def _entries(self) -> dict[Exercise, set[str]]:
        return {exercise: exercise.entry_names for exercise in self._levels}

    @cached_property
    def _outputs(self) -> dict[Exercise, str]:
        programs = [x for x in self._levels if not self._entries[x]]
        with suppress(CourseError):  # only those that may have one are parsed, which is slow
            programs = [x for x in programs if "output" in x.spec_text]
        return {x: x.spec.output for x in programs if x.has_readable_spec and x.spec.output}

    def _written_by(self, source: Source) -> list[Exercise]:
        """None if several levels' programs write a file of that name."""
        text = source.text.replace("\\\\", "/").replace("\\", "/")
        found = [each for each, output in self._outputs.items() if output in text]
        return [] if found[1:] else found

    def _narrow_to_a_helpers_levels(self, match: Match) -> None:
        is_numbered = own_name(match.submission.own_path or match.submission.path)[-1:].isdigit()
        claimed = filter(match.shows_work_on, match.claimed)
        counted = match.levels if is_numbered else [*claimed, *self._wanted]
        match.levels = [x for x in match.levels if x in counted and not match.is_guess]
        match.doubt = Text()

    def _give_to_the_only_level(self, matches: list[Match], named_directly: set[str]) -> None:
        """It gets a file that was named for it; and failing any other, those that fit no level."""
        (only,) = self._wanted
        candidates = [each for each in matches if not each.helper_of]
        chosen = [each for each in candidates if each.submission.path in named_directly]
        if not chosen and not any(only in each.levels for each in matches):
            chosen = [x for x in candidates if not x.levels and not is_text_file(x.submission.path)]
        for match in chosen:
            match.levels, match.doubt = [only], Text()

    def _defined(self, evidence: "_Evidence") -> list[Exercise]:
        return [
            exercise
            for exercise, entries in self._entries.items()
            if entries and entries <= evidence.names and self._is_defined(exercise, evidence)
            if not self._misfit(exercise, evidence)
        ]

    def _is_defined(self, exercise: Exercise, evidence: "_Evidence") -> bool:
        """A variable that happens to be called `loss` is not that level's function."""
        variables = self._entries[exercise] - evidence.defined.keys()
        with suppress(CourseError):
            return not variables or variables.isdisjoint(self._stub_outline(exercise))
        return False

    def _misfit(self, exercise: Exercise, evidence: "_Evidence") -> Text:
        """Why the file's definitions cannot take the level's calls, if they cannot."""
        entries = self._entries[exercise] & evidence.defined.keys()
        methods = {k: v for name in entries for k, v in evidence.defined[name].methods.items()}
        for call in self._calls(exercise):
            match call.func:
                case ast.Name(name) if name in entries:
                    fits = evidence.defined[name].takes(call)
                case ast.Attribute(ast.Name(owner), name) if name in methods and owner != "np":
                    fits = methods[name].takes(call, is_method=True)
                case _:
                    fits = True
            if not fits:
                return say(
                    "The file defines {name}, but with parameters that cannot take the call that "
                    "{level} makes: {call}",
                    name=name,
                    level=exercise.id,
                    call=ast.unparse(call),
                )
        return Text()

    def _stub_names(self, exercise: Exercise) -> set[str]:
        with suppress(CourseError):
            return set(self._stub_outline(exercise))
        return set()

    def _is_filled(self, exercise: Exercise, found: list[Exercise], evidence: "_Evidence") -> bool:
        """One level's stub may have another's function, which is no answer until it is changed."""
        with suppress(CourseError):
            for stub in (self._stub_outline(other) for other in found if other is not exercise):
                shared = self._entries[exercise] & stub.keys() & evidence.defined.keys()
                if shared and all(
                    each.lines == stub[x].lines
                    for x in shared
                    for each in evidence.defined[x].versions
                ):
                    return False
        return True

    def _one_of_each(
        self, found: list[Exercise], evidence: "_Evidence", match: Match
    ) -> list[Exercise]:
        """Of levels that share a name, the likeliest. If none is, `match` gets the doubt."""
        tiebreaks: list[Callable[[Exercise], bool]] = [
            lambda each: self._entries[each] <= evidence.names and not self._misfit(each, evidence),
            lambda each: each in self._wanted,
            lambda each: not any(self._entries[each] < self._entries[x] for x in rivals),
            lambda each: _mentions(evidence.path, each.name),
            lambda each: _mentions(evidence.path, each.chapter),
            lambda each: self._has_the_stubs_parameters(each, evidence),
        ]
        settled: list[Exercise] = []
        rivals: list[Exercise]
        for exercise in found:
            shared = self._entries[exercise] & evidence.names
            rivals = [x for x in found if self._entries[x] & shared or x is exercise]
            rivals = rivals if shared else [x for x in found if x.name == exercise.name]
            for likelier in tiebreaks:
                rivals = [each for each in rivals if rivals[1:] and likelier(each)] or rivals
            if rivals[1:]:
                match.doubt = say(
                    "This file could answer {levels}. Say which, with a line such as: "
                    "# exercise: {example}",
                    levels=", ".join(each.id for each in rivals),
                    example=rivals[0].id,
                )
            else:
                # A level that was asked for is answered by a file for its sequel too.
                is_within = self._entries[exercise] < self._entries[rivals[0]]
                settled += [*rivals, *[exercise] * (is_within and exercise in self._wanted)]
        return list(dict.fromkeys(settled))

    def _has_the_stubs_parameters(self, exercise: Exercise, evidence: "_Evidence") -> bool:
        with suppress(CourseError, KeyError):
            ours, theirs = self._stub_outline(exercise), evidence.defined
            names = self._entries[exercise]
            return all(ours[x].parameter_names == theirs[x].parameter_names for x in names)
        return False

    def _mentioned(self, path: str) -> list[Exercise]:
        """By the file's name, else by its folder's. `sklearn_pca.py` does not mention `pca`."""
        for part in reversed(re.split(r"[/\\]", path)[-2:]):
            named = [each for each in self._levels if _mentions(part, each.name)]
            names = {each.name.lower() for each in named}
            longest = {x for x in names if not any(x in other for other in names - {x})}
            if named:
                return [each for each in named if each.name.lower() in longest]
        return []

    def _no_level(self, source: Source, evidence: "_Evidence") -> Text:
        for exercise, entries in self._entries.items():
            if entries & evidence.defined.keys() and (misfit := self._misfit(exercise, evidence)):
                return misfit
        if problem := source.problem_with(name for x in self._entries.values() for name in x):
            return problem.message
        return say(
            "Which level this file answers is not clear from its name or its functions. "
            "Start it with a line such as: # exercise: {example}",
            example=next(iter(self._wanted or self._course.exercises.values())).id,
        )


class _Evidence:
    def __init__(self, path: str, source: Source) -> None:
        self.path, self.name = path, own_name(path)
        self.defined = outline(source.text)
        self.names = self.defined.keys() | assigned_names(source.text)


def _calls_of(exercise: Exercise) -> list[ast.Call]:
    with suppress(CourseError, ValueError):  # grading it will name what is wrong with the level
        trees = map(ast.parse, dict.fromkeys(exercise.kind.public_calls()))
        return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return []


def _mentions(text: str, name: str) -> bool:
    text, name = text.lower(), name.lower()
    return name in text and bool(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", text))
