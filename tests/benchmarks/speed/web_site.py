"""The classroom under load, on loopback, with SQLite, and with this client on the same cores.

Students submit to `knn/knn_clf`: six in ten a right answer, the rest the level's wrong ones in
turn. They poll for the verdict as the page does, while its explanation is worked out behind it.
"""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from live_classroom import Site
from timing import Ratio

from grader.resources import BUNDLED

LEVEL = "knn/knn_clf"
RIGHT = (BUNDLED / "solutions" / LEVEL / "reference.py").read_text()
WRONG = [path.read_text() for path in sorted((BUNDLED / "solutions" / LEVEL).glob("wrong/*.py"))]
LOOP = "def knn_clf(*_):\n    for _ in range(10**10):\n        pass"
SLEEP = "import time\ndef knn_clf(*_):\n    time.sleep(60)"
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


def beside(students, others, text):
    """A right answer's time while each of the others has an answer that does not end."""
    reports = [each.submit(LEVEL, f"{text}\n# {n}") for n, each in enumerate(others)]
    time.sleep(0.5)
    taken = statistics.median(round_trip(each, 10 * n) for n, each in enumerate(students))
    for each, report in zip(others, reports, strict=True):
        assert each.result(report, patience=300)["verdict"] == "failed"
    return taken


def figures(folder):
    with Site(folder / "data") as site:
        site.serve()
        teacher, *students = site.new_class(1000)
        median_round_trip(students[:20])  # the answer keys are made on first use
        time.sleep(5)  # for their explanations
        idle = statistics.median(round_trip(x, 10 * n) for n, x in enumerate(students[20:50]))
        mixed = median_round_trip(students[50:90])
        yield Ratio("right and wrong answers, against right ones when idle", mixed, idle)
        time.sleep(5)
        sleeps = beside(students[600:609], students[610:640], SLEEP)
        yield Ratio("a right answer beside 30 that sleep, against idle", sleeps, idle, 3)
        loops = beside(students[640:649], students[650:680], LOOP)
        yield Ratio("a right answer beside 30 that loop, against idle", loops, idle, 3)
        acknowledged, graded = rush(students[100:600])
        yield Ratio("500 in 10 s: the slowest acknowledgement, against idle", acknowledged, idle)
        yield Ratio("500 in 10 s: the last verdict, against those 10 s", graded, 10, 1.2)
        site.run(HISTORY)
        gradebook = statistics.median(page_time(teacher, "/class/1/gradebook") for _ in range(5))
        yield Ratio("a gradebook of 1,000 students who did every level", gradebook, idle)
