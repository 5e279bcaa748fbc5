"""The classroom under load, on loopback, with SQLite, and with this client on the same cores.

Students submit to `knn/knn_clf`: six in ten a right answer, the rest the level's wrong ones in
turn. They poll for the verdict as the page does, while its explanation is worked out behind it.
"""

import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from live_classroom import Site

from grader.resources import BUNDLED

LEVEL = "knn/knn_clf"
RIGHT = (BUNDLED / "solutions" / LEVEL / "reference.py").read_text()
WRONG = [path.read_text() for path in sorted((BUNDLED / "solutions" / LEVEL).glob("wrong/*.py"))]
LOOP = "def knn_clf(*_):\n    for _ in range(10**10):\n        pass"
HISTORY = """
import time
from grader.web.courses import current_course
levels = current_course().exercises
for member in Member.objects.filter(role="student"):
    Attempt.objects.bulk_create(
        Attempt(member=member, level=level, token=f"{level}{n}", arrived=time.time(), state="done",
                verdict=verdict, score=score, out_of=100, digest=levels[level].digest,
                code="#" * 800, result=bytes(2000))
        for level in levels
        for n, (verdict, score) in enumerate([("failed", 40), ("passed", 100)])
    )
"""


def answer(number):
    return (RIGHT if number % 10 < 6 else WRONG[number % len(WRONG)]) + f"\n# {number}"


def round_trip(student, number):
    start = time.perf_counter()
    result = student.result(student.submit(LEVEL, answer(number)))
    assert (result["verdict"] == "passed") == (number % 10 < 6)
    return time.perf_counter() - start


def median_round_trip(students):
    return statistics.median(round_trip(student, n) for n, student in enumerate(students))


def rush(students):
    start = time.perf_counter()

    def one(number):
        time.sleep(max(0, start + 10 * number / len(students) - time.perf_counter()))
        sent = time.perf_counter()
        report = students[number].submit(LEVEL, answer(number))
        waited = time.perf_counter() - sent
        assert (students[number].result(report)["verdict"] == "passed") == (number % 10 < 6)
        return waited

    with ThreadPoolExecutor(len(students)) as pool:
        slowest = max(pool.map(one, range(len(students))))
    return slowest, time.perf_counter() - start


def page_time(teacher, path):
    start = time.perf_counter()
    assert teacher.ask(path)[0] == 200
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder, "data")) as site:
        site.serve()
        teacher, *students = site.new_class(1000)
        median_round_trip(students[:20])  # the answer keys are made on first use
        idle = median_round_trip(students[20:60])
        acknowledged, graded = rush(students[100:600])
        loops = [students[0].submit(LEVEL, LOOP + "#" * n) for n in range(3)]
        beside_loops = median_round_trip(students[600:640])
        students[0].result(loops[-1])
        site.run(HISTORY)
        gradebook = statistics.median(page_time(teacher, "/class/1/gradebook") for _ in range(5))
    figures = [
        ("submit to result, idle", idle, 0.3),
        ("the same, beside a student's endless loops", beside_loops, 2 * max(idle, 0.15)),
        ("500 in 10 s: the slowest acknowledgement", acknowledged, 10),
        ("500 in 10 s: from the first sent to the last result seen", graded, 30),
        ("gradebook of 1,000 students and 88,000 attempts", gradebook, 1),
    ]
    for name, seconds, target in figures:
        print(f"{name}: {seconds:.3f} s (target {target:.2g}){' MISSED' * (seconds > target)}")
    return any(seconds > target for _, seconds, target in figures)


if __name__ == "__main__":
    sys.exit(main())
