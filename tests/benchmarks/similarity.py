"""Precision and recall of the similar pairs, on generated classes in which a tenth copy."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from generated_class import generate

from grader.batch.similarity.likeness import likenesses
from grader.course.course import Course
from grader.resources import BUNDLED

exercise = Course(BUNDLED).one("knn/knn_clf")
for size in (30, 100, 300):
    right = flagged = copied = 0
    for seed in range(100, 120):
        answers, truth = generate(size, size // 10, seed)
        pairs = likenesses(exercise, answers).pairs
        found = {tuple(sorted(x.who for x in each.sides)) for each in pairs}
        right, flagged, copied = (
            right + len(found & truth),
            flagged + len(found),
            copied + len(truth),
        )
    print(f"{size} students: precision {right / flagged:.0%}, recall {right / copied:.0%}")
