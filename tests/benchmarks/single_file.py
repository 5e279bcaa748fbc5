"""`grade` on one kNN file, against `python -c "import numpy"`, in alternating runs."""

import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from grader.resources import BUNDLED, PACKAGE

RUNS = 30
TARGET = 4


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    compileall.compile_dir(PACKAGE, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "step2.py")
        file.write_bytes((BUNDLED / "solutions/knn/knn_clf/reference.py").read_bytes())
        commands = (
            [sys.executable, "-c", "import numpy"],
            [Path(sys.executable).with_name("grade"), file],
        )
        runs = [[seconds(command, folder) for command in commands] for _ in range(RUNS)]
    numpy, grade = map(statistics.median, zip(*runs, strict=True))
    print(f"import numpy {numpy * 1000:.0f} ms, grade {grade * 1000:.0f} ms")
    print(f"ratio {grade / numpy:.2f} (target: at most {TARGET})")
    return grade / numpy > TARGET


if __name__ == "__main__":
    sys.exit(main())
