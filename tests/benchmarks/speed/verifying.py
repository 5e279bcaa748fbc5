"""`grade verify` and `grade start` on the whole course."""

from timing import GRADE, Ratio, importing, medians, seconds


def figures(folder):
    (numpy,) = medians(folder, 7, importing("numpy"))
    both = seconds(folder, GRADE, "verify", statuses=[0])
    yield Ratio("grade verify, against 90 s", both, 90, 1)
    yield Ratio(
        "grade verify, one core against two", seconds(folder, GRADE, "verify", cores=1), both
    )
    yield Ratio("grade verify of one level", seconds(folder, GRADE, "verify", "knn_clf"), numpy)
    yield Ratio("grade start", seconds(folder, GRADE, "start", "work", statuses=[0]), numpy)
