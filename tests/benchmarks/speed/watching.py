"""From saving a file to the result in `grade watch`, with the jail and without."""

import statistics
import subprocess
import time

from timing import COURSE, GRADE, Ratio, answers_to, importing, medians, seconds

LEVEL = "knn/knn_clf"


def wait_for(words, stream):
    next(line for line in stream if words in line)


def median_delay(work, text, saves, *flags):
    pipes = dict(
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    command, delays = [GRADE, "watch", LEVEL, "--lang", "en", *flags], []
    with subprocess.Popen(command, cwd=work, **pipes) as watch:
        wait_for("q quit", watch.stdout)
        for number in range(saves):
            time.sleep(0.3)
            start = time.perf_counter()
            (work / f"{LEVEL}.py").write_text(f"{text}\n# {number}")
            wait_for("q quit", watch.stdout)
            delays.append(time.perf_counter() - start)
        watch.communicate("q\n")
    return statistics.median(delays)


def figures(folder):
    seconds(folder, GRADE, "start", folder)
    (numpy,) = medians(folder, 7, importing("numpy"))
    level = COURSE.one(LEVEL)
    answers = answers_to(level)
    for flags in ([], ["--no-sandbox"]):
        for name in ("right", "wrong/majority", "crashing"):
            delay = median_delay(folder, answers[name], 9, *flags)
            yield Ratio(" ".join((name, *flags)), delay, numpy, 2)
    endless = median_delay(folder, answers["endless"], 1)
    yield Ratio("endless, against one case's limit", endless, level.spec.limits.seconds, 1.5)
