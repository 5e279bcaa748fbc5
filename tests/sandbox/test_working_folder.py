"""Each case's own folder, in each kind of sandbox. No test does harm if the jail fails."""

import base64
import os
import signal
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest
from support import (
    BEGIN,
    END,
    HIDDEN,
    RIGHT,
    SPEC,
    answer,
    linux_only,
    make_course,
    results_of,
    run_grade,
    verdicts,
    write,
)

from grader.report.formats import render

ROOMY = SPEC.replace("seconds: 0.5", "seconds: 5")
USES = {
    "savefig": "import matplotlib.pyplot as plt\nplt.plot(x)\nplt.savefig('图.png')",
    "to_csv": """
        import pandas as pd
        pd.DataFrame(x).to_csv('a.csv')
        x = pd.read_csv('a.csv').values[:, 1]
        """,
    "np_save": "np.save('a', x)\nnp.savez('b', x=np.load('a.npy'))\nx = np.load('b.npz')['x']",
    "savetxt": "np.savetxt('a.txt', x)\nx = np.loadtxt('a.txt')",
    "modes": "os.umask(0o77)\nos.makedirs('a/b', mode=0o644)",
    "tempfile": """
        import tempfile
        with tempfile.TemporaryDirectory() as top, tempfile.NamedTemporaryFile(dir=top) as named:
            x.tofile(named.name)
            with tempfile.TemporaryFile() as unnamed:
                unnamed.write(named.read())
        """,
    "shutil": """
        import shutil, pathlib
        pathlib.Path('a/b').mkdir(parents=True)
        pathlib.Path('a/b/c').touch()
        shutil.copy('a/b/c', 'd'), shutil.copy2('d', 'e'), shutil.copytree('a', 'f')
        shutil.move('e', 'f/b/e'), shutil.make_archive('g', 'gztar', 'f'), shutil.rmtree('a')
        assert sorted(os.listdir('f/b')) == ['c', 'e']
        """,
    "log": """
        import logging
        logging.basicConfig(filename='run.log', level='INFO')
        logging.info('once')
        assert open('run.log').read().count('once') == 1
        """,
    "home": "open(os.path.expanduser('~/a'), 'x').close()\nos.replace('a', 'b')\nos.remove('b')",
    "devnull": "print(x, file=open(os.devnull, 'w'))",
    "asyncio": "import asyncio\nx = asyncio.run(asyncio.to_thread(x.copy))",
    "executor": """
        from concurrent.futures import ThreadPoolExecutor
        with ThreadPoolExecutor() as pool:
            x = list(pool.map(float, x))
        """,
    "dummy_pool": """
        from multiprocessing.dummy import Pool
        with Pool() as pool:
            x = pool.map(float, x)
        """,
    "starts_empty": "assert not os.listdir()\nos.mkdir('a')\nos.chdir('a')\nopen('b', 'w')",
}
ABUSES = {
    "symlink": "os.symlink(TARGETS, 'a')",
    "hard_link": "os.link(TARGETS + '/kept', 'a')",
    "named_pipe": "os.mkfifo('a')",
    "upwards": "open('../a', 'w')",
    "list_the_others": "os.listdir('..')",
    "move_in": "os.rename(TARGETS + '/kept', 'a')",
    "move_out": "open('a', 'w').close()\nos.rename('a', TARGETS + '/a')",
    "remove_outside": "os.remove(TARGETS + '/kept')",
    "unnamed_outside": "os.open(TARGETS, os.O_TMPFILE | os.O_WRONLY)",
    "truncate_by_mode_3": "os.open(TARGETS + '/kept', 3 | os.O_TRUNC)",
    "gigabyte": "file = open('a', 'wb')\nfor _ in range(1024): file.write(bytes(1 << 20))",
    "gigabyte_in_parts": "for n in range(128): open(str(n), 'wb').write(bytes(8 << 20))",
    "many_files": "for n in range(50_000): open(str(n), 'w').close()",
    "deep": "for n in range(3000): os.mkdir('a'); os.chdir('a')",
    "killed": "open('a', 'w').close()\nos._exit(1)",
}
NOBODY = 65534


def snapshot(folder):
    return {
        x.name: (x.stat().st_size, x.stat().st_mode, x.stat().st_mtime_ns) for x in folder.iterdir()
    }


@pytest.fixture(scope="module", params=["root, 99", "user, 99", "user, 1", "root, 0"])
def run(request, installer, installed):
    """One run on all of the answers above: their results, and what it left behind."""
    who, abi = request.param.split(", ")
    if sys.platform != "linux" or (who == "root" and os.geteuid()):
        pytest.skip("needs Linux, and root")
    user = NOBODY if who == "user" and not os.geteuid() else None
    base = installer.folder / f"folder-{who}-{abi}"
    private, targets, temporary = (
        make_course(base / "private", spec=ROOMY),
        base / "targets",
        base / "tmp",
    )
    temporary.mkdir()
    for path in (temporary, write(targets, {"kept": "x"}), targets / "kept"):
        path.chmod(0o777)  # so that only the jail protects them
    for name, code in (USES | ABUSES).items():
        body = f"{textwrap.dedent(code)}\n{RIGHT}"
        write(private, {f"in/{name}.py": f"import os\nTARGETS = {str(targets)!r}\n{answer(body)}"})
    private.chmod(0o700 if abi == "0" else 0o755)
    before = snapshot(targets)
    done = run_grade(
        *sorted((private / "in").iterdir()),
        "--exercise",
        "total",
        "--format",
        "json",
        command=[installed],
        cwd=private,
        user=user,
        env=installer.environment | {"BLOCKGRADE_LANDLOCK_ABI": abi, "TMPDIR": str(temporary)},
    )
    results = {Path(each["file"]).stem: each for each in results_of(done)}
    assert {each["sandbox"] for each in results.values()} == {"uid" if abi == "0" else "landlock"}
    return results, snapshot(targets) != before, list(temporary.iterdir())


@pytest.mark.parametrize("name", USES)
def test_ordinary_uses_work(run, name):
    assert run[0][name]["score"] == 100, run[0][name]["cases"][0]


@pytest.mark.parametrize("name", ABUSES)
def test_abuses_get_a_verdict(run, name):
    result = run[0][name]
    assert (result["verdict"], result["score"]) == ("failed", 0)
    if name in ("gigabyte", "gigabyte_in_parts", "many_files"):
        assert "64 MB and 1,000 files" in result["cases"][0]["message"]


def test_nothing_outside_changes_and_nothing_is_left(run):
    assert run[1:] == (False, [])


def test_ordinary_uses_work_with_no_jail(tmp_path):
    quick = {name: code for name, code in USES.items() if name not in ("savefig", "to_csv")}
    files = {
        f"in/{n}.py": "import os\n" + answer(f"{textwrap.dedent(x)}\n{RIGHT}")
        for n, x in quick.items()
    }
    write(make_course(tmp_path, spec=ROOMY), files)
    done = run_grade(*files, "--no-sandbox", "--format", "json", cwd=tmp_path)
    assert {each["score"] for each in results_of(done)} == {100}


@linux_only
@pytest.mark.parametrize("with_its_server", [False, True])
def test_nothing_is_left_after_the_grader_is_killed(tmp_path, with_its_server):
    body = f"import time\nopen('mine', 'w').close()\ntime.sleep(4)\n{RIGHT}"
    write(make_course(tmp_path, spec=ROOMY), {"total.py": answer(body), "quick.py": answer(RIGHT)})
    (temporary := tmp_path / "tmp").mkdir()
    env = {"TMPDIR": str(temporary)}

    def wait_until(condition):
        deadline = time.monotonic() + 30
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.01)
        assert condition()

    command = [sys.executable, "-m", "grader", "total.py"]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | env) as grader:
        wait_until(lambda: any("mine" in names for _, _, names in os.walk(temporary)))
        servers = Path(f"/proc/{grader.pid}/task/{grader.pid}/children").read_text().split()
        grader.send_signal(signal.SIGSTOP)
        for pid in servers if with_its_server else ():
            os.kill(int(pid), signal.SIGKILL)
        grader.kill()
    if with_its_server:
        assert list(temporary.iterdir())
        run_grade("quick.py", cwd=tmp_path, env=env)
    wait_until(lambda: not list(temporary.iterdir()))


def test_a_file_that_cannot_be_removed_while_it_is_open_costs_nothing(grade, monkeypatch):
    """As on Windows, where it can be removed only when the child has ended."""
    unlink, refused = Path.unlink, []

    def refuse_once(path, *args):
        if path.name == "a.txt" and not refused:
            refused.append(path)
            raise PermissionError(32, "The file is being used by another process")
        unlink(path, *args)

    monkeypatch.setattr(Path, "unlink", refuse_once)
    samples = "".join(f"\n- {{args: {{x: a.txt}}, files: {{a.txt: '{n}'}}}}" for n in (1, 2))
    text = answer("np.kept = open(x)\nresult = np.kept.read()")
    assert (
        grade(
            text, spec=f"title: T\nentry: total\nsamples:{samples}", hidden=None, reference=text
        ).score
        == 100
    )
    assert refused


SCRIPT = """
import pandas as pd
train = pd.read_csv('./step3/train.csv')
pd.DataFrame({'result': train.x * 2}).to_csv('step3/result.csv', index=False)
"""
WITH_FILES = """
from grader import Inputs, Wrong, case, check
@case(repeat=2)
def numbers(rng):
    return Inputs(files={"step3/train.csv": f"x\\n{rng.integers(99)}\\n{rng.integers(99)}\\n"})
"""
CHECKS_WRITTEN = """
@check
def doubled(written, files):
    assert list(written) == ["step3/result.csv"]
    got, given = (x.split()[1:] for x in (written["step3/result.csv"], files["step3/train.csv"]))
    return [int(x) for x in got] == [2 * int(x) for x in given]
"""


@pytest.mark.parametrize(
    ("spec", "hidden"),
    [("", WITH_FILES + CHECKS_WRITTEN), ("output: step3/result.csv", WITH_FILES)],
)
def test_a_script_is_judged_by_the_file_that_it_writes(grade, spec, hidden):
    course = dict(
        spec=f"title: T\nkind: program\n{spec}",
        stub=f"{BEGIN}\n{END}",
        hidden=hidden,
        reference=SCRIPT,
    )
    never_closed = "out = open('step3/result.csv', 'w')\nout.write('result\\n')\n"
    never_closed += (
        "for x in open('step3/train.csv').read().split()[1:]:\n    print(2 * int(x), file=out)"
    )
    assert [
        grade(text, **course).score for text in (SCRIPT, never_closed, SCRIPT.replace("* 2", "* 3"))
    ] == [100, 100, 0]
    redirected = never_closed.replace("out = ", "import sys\nsys.stdout = out = ")
    assert grade(redirected, **course).score == 100
    assert grade("print(1)", **course).cases[0].stage == "nothing"


def test_a_script_that_nothing_judges_is_a_broken_level(grade):
    course = dict(
        spec="title: T\nkind: program", stub=f"{BEGIN}\n{END}", hidden=WITH_FILES, reference=SCRIPT
    )
    assert grade("x = 1", **course).verdict == "grader-error"


@pytest.mark.parametrize("name", ["../a", "/a", "C:/a"])
def test_a_cases_file_must_lie_in_its_folder(grade, name):
    view = grade(answer(RIGHT), hidden=WITH_FILES.replace("step3/train.csv", name), reveal=True)
    assert "must lie inside the working folder" in view.notes[-1]


CHECKS_FIGURES = """
from grader import assert_same, check
@check
def drawn(figures, x):
    (figure,) = figures
    left, right = figure["axes"]
    assert (left["title"], left["xlabel"], left["legend"]) == ("和", "n", ["values"])
    assert_same(left["lines"][0]["y"], x)
    assert_same(left["points"][0]["x"], x)
    assert_same([(bar["x"], bar["height"]) for bar in right["bars"]], list(enumerate(x)))
"""


def test_a_point_has_the_colour_that_is_seen():
    from matplotlib.figure import Figure

    from grader.sandbox.inside.figure_data import describe_figure

    axes = (figure := Figure()).add_subplot()
    axes.plot(1, 2, marker="o", color="red")
    axes.plot([1], [2], "o", markerfacecolor="none", color="blue")
    axes.plot([1], [2], "x", markeredgecolor="lime")
    points = describe_figure(figure)["axes"][0]["points"]
    assert [each["colors"] for each in points] == [["#ff0000"], ["#0000ff"], ["#00ff00"]]


DRAWS = """
import matplotlib.pyplot as plt
figure, (left, right) = plt.subplots(1, 2)
left.plot(x, label='values'), left.scatter(x, x), left.legend(), left.set(title='和', xlabel='n')
right.bar(range(len(x)), x)
result = None
"""


@pytest.mark.parametrize(
    ("body", "score", "pictures"),
    [
        (DRAWS, 100, 1),
        (DRAWS + "plt.show()\nplt.close('all')", 100, 1),
        (DRAWS + "plt.savefig('a.png')\nplt.clf()", 100, 1),
        (DRAWS + "return figure", 100, 1),
        (DRAWS + "right.axhspan(0, 1)\nleft.plot([], [])", 100, 1),
        (DRAWS + "plt.savefig('a.png')\nleft.cla()\nright.cla()", 100, 1),
        (DRAWS + "left.imshow(np.zeros((1500, 1500, 3), 'u1'))", 100, 1),
        (DRAWS.replace("scatter(x, x)", "plot(x, x, 'o')"), 100, 1),
        (DRAWS.replace("len(x)), x", "len(x)), -x"), 0, 1),
        ("result = None", 0, 0),
    ],
)
def test_a_figure_is_judged_by_what_it_holds_and_shown_for_samples(grade, body, score, pictures):
    spec = ROOMY.replace("    expect: 3\n", "")
    view = grade(
        answer(body),
        spec=spec,
        hidden=HIDDEN + CHECKS_FIGURES,
        reference=answer(DRAWS),
        reveal=True,
    )
    assert view.score == score
    assert [len(case.figures) for case in view.cases] == [pictures, 0, 0]
    assert all(base64.b64decode(each).startswith(b"\x89PNG") for each in view.cases[0].figures)
    assert render("html", [view], "en").count("data:image/png") == pictures


def test_a_figure_that_pandas_draws_is_seen_with_no_jail(tmp_path):
    hidden = HIDDEN + "from grader import check\ncheck(drawn := lambda figures: len(figures) == 1)"
    text = answer(f"import pandas as pd\npd.Series(x).plot()\n{RIGHT}")
    make_course(tmp_path, spec=ROOMY, hidden=hidden, reference=text)
    assert (
        run_grade("solutions/demo/total/reference.py", "--no-sandbox", cwd=tmp_path).returncode == 0
    )


def test_nothing_written_in_a_hidden_case_reaches_the_student(grade):
    hidden = HIDDEN + "from grader import Wrong, check\n@check\ndef c(written):\n"
    hidden += "    if written:\n        raise Wrong(repr(written))"
    view = grade(answer(f"if scale == 2: open('LEAK', 'w').write('LEAK')\n{RIGHT}"), hidden=hidden)
    assert verdicts(view) == ["passed", "wrong", "wrong"]
    assert "LEAK" not in repr(view)


def test_a_saved_file_that_is_no_picture_is_not_shown(grade):
    view = grade(answer(f"open('a.png', 'w').write('<svg onload=alert(1)>' * 9)\n{RIGHT}"))
    assert (view.score, view.cases[0].figures) == (100, [])


def test_what_pandas_and_scikit_learn_dropped_still_works(grade):
    body = """
        import pandas as pd
        from sklearn.base import clone
        from sklearn.linear_model import LinearRegression
        from sklearn.linear_model.perceptron import Perceptron
        rows = pd.DataFrame({"a": [0.0, 1, 2]}).as_matrix()
        model = clone(LinearRegression(normalize=True)).fit(rows, rows[:, 0] * scale)
        result = model.predict([[np.sum(x)]])[0]
    """
    assert grade(answer(body)).score == 100
