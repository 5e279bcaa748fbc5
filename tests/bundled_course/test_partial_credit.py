"""The rules of partial credit, on every level. `grade verify` holds each answer's own bounds."""

import pytest

from grader.authoring.cheats import best_guess
from grader.authoring.soundness import NEXT_TO_NOTHING
from grader.course.course import Course
from grader.resources import BUNDLED


@pytest.mark.parametrize("id", Course(BUNDLED).ids)
def test_an_edge_is_worth_a_tenth_or_more_and_a_guess_next_to_nothing(bundled, id):
    exercise = bundled.course.one(id)
    key = bundled.key(exercise)
    hidden = [case for case in key.cases if case.hidden]
    for edge in (each for each in exercise.generators if each.edge):
        share = sum(x.weight for x in hidden if x.generator is edge) / sum(x.weight for x in hidden)
        assert 0.1 <= round(share, 6) <= 0.4, edge.function.__name__
    assert best_guess(bundled.sandbox, exercise, key)[0] <= NEXT_TO_NOTHING
