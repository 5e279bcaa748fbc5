"""Times every feature through each interface, as ratios within this one run.

    python run.py python tests/benchmarks/speed [PART ...] [--peer PYTHON]

It needs Linux and an idle machine, uses two cores, and fails if a target is missed.
"""

import argparse
import compileall
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

import a_class
import one_file
import ordinary_tests
import verifying
import watching
import web_site

from grader.resources import PACKAGE

PARTS = {
    "start": one_file.starting,
    "file": one_file.named_files,
    "levels": one_file.every_level,
    "watch": watching.figures,
    "verify": verifying.figures,
    "class": a_class.knn_class,
    "classes": a_class.every_level,
    "large": a_class.large_class,
    "pytest": ordinary_tests.figures,
    "classroom": web_site.figures,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--peer", help="an interpreter with NumPy and gradescope-utils")
    asked = parser.parse_args()
    a_class.PEER_PYTHON = asked.peer
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    compileall.compile_dir(PACKAGE, quiet=1)  # as installing does
    has_missed = False
    for name in asked.parts or PARTS:
        print(name)
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
            os.environ["BLOCKGRADE_CACHE"] = cache
            for figure in PARTS[name](Path(folder)):
                print(f"  {figure}")
                has_missed |= figure.is_missed
    return has_missed


if __name__ == "__main__":
    sys.exit(main())
