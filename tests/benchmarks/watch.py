"""From saving a file to the result in `grade watch`, with the jail and without."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from grader.resources import BUNDLED

GRADE = [sys.executable, "-m", "grader"]
TARGET = 0.2


def wait_for(words, stream):
    next(line for line in stream if words in line)


def median_delay(work, *flags):
    text = (BUNDLED / "solutions/knn/knn_clf/reference.py").read_text()
    pipes = dict(
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    delays = []
    with subprocess.Popen([*GRADE, "watch", "--lang", "en", *flags], cwd=work, **pipes) as watch:
        wait_for("q quit", watch.stdout)
        for number in range(20):
            time.sleep(0.5)
            start = time.perf_counter()
            (work / "knn/knn_clf.py").write_text(f"{text}# {number}")
            wait_for("samples OK", watch.stdout)
            delays.append(time.perf_counter() - start)
        watch.communicate("q\n")
    return statistics.median(delays)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*GRADE, "start", folder], check=True, capture_output=True)
        jailed, portable = median_delay(Path(folder)), median_delay(Path(folder), "--no-sandbox")
    print(f"jail {jailed * 1000:.0f} ms, portable runner {portable * 1000:.0f} ms")
    sys.exit(max(jailed, portable) > TARGET)
