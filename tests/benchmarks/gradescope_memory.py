"""The peak memory of the exported autograder, with all of its processes together. Linux only.

Every 10 ms it adds up the processes' proportional set sizes (PSS), which count a page that several
of them share once. The sum of their resident sizes (RSS) counts it again for each.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import HIDDEN, RIGHT, SPEC, STUB, answer, make_course, run_grade, write

USES = {
    "sklearn": "from sklearn.cluster import KMeans\nKMeans(1, n_init=1).fit(x[:, None])",
    "scipy": "from scipy import stats\nstats.describe(x)",
    "pandas": "import pandas as pd\npd.Series(x).describe()",
    "matplotlib": "import matplotlib.pyplot as plt\nplt.plot(x)\nplt.close()",
}
EVERYTHING = "\n".join(USES.values())
# These pass the sample and fail the hidden cases, so the search for a counterexample runs too.
WRONG = "result = np.sum(x)"
# It keeps as much from the sample as a child may keep, and then asks for up to 800 MB more.
GREEDY = f"""\
if scale == 1:
    np.kept = np.ones(15 << 20)
more = [np.ones(1 << 20) for _ in range(100 * (scale > 1))]
{WRONG}"""


def others(library):
    return "\n".join(use for name, use in USES.items() if name != library)


SUBMISSIONS = {
    "right": lambda library: f"{USES[library]}\n{RIGHT}",
    "wrong, with the other three libraries": lambda library: f"{others(library)}\n{WRONG}",
    "all four libraries, and all the memory it can get": lambda library: f"{EVERYTHING}\n{GREEDY}",
}


def with_descendants(pid):
    yield pid
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            for child in (task / "children").read_text().split():
                yield from with_descendants(child)


def megabytes(pid):
    sizes = {"Pss:": 0, "Rss:": 0}
    for each in with_descendants(pid):
        with suppress(OSError):
            for line in Path(f"/proc/{each}/smaps_rollup").read_text().splitlines():
                name, size, *_ = line.split()
                if name in sizes:
                    sizes[name] += int(size) / 1024
    return sizes.values()


def export(root):
    imports = "import matplotlib.pyplot, pandas, scipy.stats, sklearn.datasets\n"
    for library, use in USES.items():
        stub = STUB.replace("total", f"with_{library}")
        spec = SPEC.replace("total", f"with_{library}").replace("seconds: 0.5", "seconds: 5")
        spec += f"requires: [{library}]\nsearch: 20\n"
        reference = answer(f"{use}\n{RIGHT}", stub)
        make_course(root / "own", f"demo/with_{library}", spec, stub, imports + HIDDEN, reference)
    done = run_grade("export", "gradescope", cwd=root / "own")
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(root / "own/autograder.zip") as archive:
        archive.extractall(root / "source")


def measure(root, title, body):
    for library in USES:
        text = answer(body(library), STUB.replace("total", f"with_{library}"))
        write(root, {f"submission/with_{library}.py": text})
    start, pss, rss = time.monotonic(), 0, 0
    command = ["bash", root / "source/run_autograder"]
    with subprocess.Popen(command, env=os.environ | {"BLOCKGRADE_HOME": sys.prefix}) as process:
        while process.poll() is None:
            pss, rss = map(max, (pss, rss), megabytes(process.pid))
            time.sleep(0.01)
    score = json.loads((root / "results/results.json").read_text())["score"]
    seconds = time.monotonic() - start
    print(f"{title}: PSS {pss:.0f} MB, RSS {rss:.0f} MB, {seconds:.0f} s, score {score:g}")


with tempfile.TemporaryDirectory() as folder:
    export(Path(folder))
    for title, body in SUBMISSIONS.items():
        measure(Path(folder), title, body)
