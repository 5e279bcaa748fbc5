"""Which of a course's words stand for its levels, in the names of one class's files.

A level may be called `agnes` or `group`, as a student or a team may. So a word is taken for a
level's, unless the files and folders that bear it hold answers, but none to that level's chapter.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from grader.batch.intake.collect import is_clutter, is_code
from grader.batch.intake.layouts.division import is_work
from grader.batch.intake.loose_helpers import read_if_small
from grader.batch.intake.naming import pattern_for
from grader.batch.intake.tree import Node
from grader.course.course import Course
from grader.course.identify import Identifier
from grader.submission.files import Submission

MAX_FILES_LOOKED_AT = 30  # for one word


def level_words(course: Course, identifier: Identifier, nodes: Iterable[Node]) -> list[str]:
    chapters = defaultdict(set)
    for id, exercise in course.exercises.items():
        for word in id.split("/"):
            chapters[word.lower()].add(exercise.chapter)
    bearers, pattern = defaultdict(list), re.compile(pattern_for(chapters))
    for node in (each for top in nodes for each in _at_and_below(top)):
        for word in pattern.findall(node.name):
            bearers[word.lower()].append(node)

    def is_something_else(word: str) -> bool:
        has_answers = False
        for file in islice(
            (x for each in bearers[word] for x in _code_in(each)), MAX_FILES_LOOKED_AT
        ):
            match = identifier.identify(Submission(file.name, read_if_small(file)))
            answered = [each.chapter for each in match.levels if match.shows_work_on(each)]
            claimed = [part for each in match.claimed for part in each.id.lower().split("/")]
            if word in claimed or chapters[word].intersection(answered):
                return False
            has_answers |= bool(answered)
        return has_answers

    return [word for word in chapters if not is_something_else(word)]


def _at_and_below(node: Node) -> Iterator[Node]:
    """Students' own archives are slow to open, and are left shut."""
    yield node
    if node.lister and not is_clutter(node) and is_work(node):
        for child in node.children:
            yield from _at_and_below(child)


def _code_in(node: Node) -> Iterator[Node]:
    if is_code(node):
        yield node
    elif node.is_container and not is_clutter(node) and is_work(node):
        for child in node.children:
            yield from _code_in(child)
