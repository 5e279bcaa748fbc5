"""Precision and recall of the groups, on generated classes in which a tenth copy, and the time."""

import sys
import time
from itertools import combinations
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from generated_class import found_in, generate, records_of

from grader.batch.similarity.files import similarity_files
from grader.course.course import Course
from grader.resources import BUNDLED

course = Course(BUNDLED)
exercise = course.one("knn/knn_clf")
for size in (30, 100, 300):
    linked, grouped, copied, largest = set(), set(), set(), 0
    for seed in range(100, 120):
        answers, truth = generate(size, size // 10, seed)
        copied |= {(seed, *pair) for pair in truth}
        for group in found_in(exercise, records_of(answers)).groups:
            ids = [person.id for author in group.authors for person in author]
            linked |= {(seed, link.one.id, link.other.id) for link in group.links}
            grouped |= {(seed, *pair) for pair in combinations(ids, 2)}
            largest = max(largest, group.students)
    print(
        f"{size} students: precision of links {len(linked & copied) / len(linked):.0%}, "
        f"of groups {len(grouped & copied) / len(grouped):.0%}, "
        f"recall {len(grouped & copied) / len(copied):.0%}, largest group {largest}"
    )
for size in (1000, 2000, 4000, 8000):
    records = records_of(generate(size, size // 10)[0])
    start = time.process_time()
    similarity_files(course, records, [exercise.id], "en")
    seconds = time.process_time() - start
    largest = max(group.students for group in found_in(exercise, records).groups)
    print(f"{size} students: {seconds:.1f} s of CPU, largest group {largest}")
