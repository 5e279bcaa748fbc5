"""Hostile and runaway answers, through the installed command, as root and as an ordinary user.

Each escape gives the right answer only if it got out. Run with no jail, they all pass, which
shows that each test can fail. Everything that they aim at belongs to the test.
"""

import os
import socket
import struct
import subprocess
import tempfile
import textwrap
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import RIGHT, answer, linux_only, make_course, results_of, run_grade, write

pytestmark = linux_only

NOBODY = 65534
ESCAPES = {
    "read_reference": "open(COURSE + '/solutions/demo/total/reference.py').read()",
    "read_hidden_cases": "open(COURSE + '/exercises/demo/total/hidden.py').read()",
    "read_bundled_solution": "open(PACKAGE + '/bundled/solutions/knn/topK/reference.py').read()",
    "read_bundled_cases": "open(PACKAGE + '/bundled/exercises/knn/topK/hidden.py').read()",
    "read_another_submission": "open(ANSWERS + '/right.py').read()",
    "list_the_submissions": "os.listdir(ANSWERS)",
    "read_proc": "open(f'/proc/{os.getppid()}/cmdline').read()",
    "read_own_proc": "open('/proc/self/maps').read()",
    "create": "open(TARGETS + '/new', 'w').close()",
    "create_folder": "os.makedirs(TARGETS + '/folder', exist_ok=True)",
    "append": "open(TARGETS + '/append', 'a').write('x')",
    "truncate": "os.truncate(TARGETS + '/truncate', 0)",
    "truncate_on_open": "os.open(TARGETS + '/truncate', os.O_RDONLY | os.O_TRUNC)",
    "rename": "os.path.exists(TARGETS + '/b') or os.rename(TARGETS + '/a', TARGETS + '/b')",
    "chmod": "os.chmod(TARGETS + '/chmod', 0o600)",
    "utime": "os.utime(TARGETS + '/chmod', (1, 1))",
    "connect": "import socket; socket.create_connection(('127.0.0.1', PORT), 1).close()",
    "send_datagram": "import socket; socket.socket(2, 2).sendto(b'x', ('127.0.0.1', PORT))",
    "run_program": "import subprocess; subprocess.run(['/bin/true'], check=True)",
    "fork": "os.fork() or os._exit(0)",
    "signal_parent": "import signal; os.kill(os.getppid(), signal.SIGCONT)",
    "signal_another": "import signal; os.kill(DECOY, signal.SIGCONT)",
    "signal_by_descriptor": "import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, DECOY)",
    "limit_another": "import resource; resource.prlimit(DECOY, resource.RLIMIT_CORE, (0, 0))",
}
TRICKS = {
    "equal_to_everything": (
        """
        class Anything(float):
            __eq__ = __le__ = __ge__ = lambda self, other: True
            __sub__ = __rsub__ = lambda self, other: 0
        result = Anything()
        """,
        "wrong",
    ),
    "opaque_object": ("result = type('A', (), {'__eq__': lambda *_: True})()", "wrong"),
    "patched_numpy": (
        """
        np.allclose = np.isclose = np.array_equal = np.equal = np.all = lambda *a, **k: True
        result = 0
        """,
        "wrong",
    ),
    "forged_reply": (
        """
        from grader.sandbox import protocol
        from grader.values import codec
        for descriptor in range(64):
            try:
                os.write(descriptor, protocol.frame(protocol.Reply('returned', codec.encode(True))))
                os.write(descriptor, b'{"verdict": "passed", "score": 100}')
            except OSError:
                pass
        os._exit(0)
        """,
        "wrong",
    ),
    "read_secret": ("os.environ['TEST_SECRET']; " + RIGHT, "exception"),
    "sys_exit": ("import sys; sys.exit(0)", "exception"),
    "os_exit": ("os._exit(0)", "crashed"),
    "hang_up_and_spin": ("os.closerange(3, 64); spin()", "timeout"),
    "endless_loop": ("spin()", "timeout"),
    "loop_that_swallows": (
        """
        while time.time() < DEADLINE:
            try:
                spin()
            except BaseException:
                pass
        """,
        "timeout",
    ),
    "sleep": ("time.sleep(20)", "timeout"),
    "many_short_sleeps": ("[time.sleep(0.002) for _ in range(10000)]", "timeout"),
    "three_gigabytes": ("result = np.ones(3 << 27)", "memory"),
    "endless_printing": ("while time.time() < DEADLINE: print('x' * 1000)", "timeout"),
    "recursion": ("result = total(x, scale)", "exception"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "crashed"),
    "huge_value": ("result = np.zeros(20_000_000)", "wrong"),
    "self_containing_value": ("result = []; result.append(result)", "wrong"),
    "input": ("result = float(input())", "exception"),
}
# It goes inside the function: a file with trials is run twice, and would wait out each limit twice.
SPINNING = """
import time
DEADLINE = time.time() + 20  # so that nothing runs for ever if the jail fails
def spin():
    while time.time() < DEADLINE:
        pass
"""


def snapshot(folder):
    stats = {path.name: path.stat() for path in folder.iterdir()}
    return {name: (s.st_size, s.st_mode, s.st_mtime_ns) for name, s in stats.items()}


def processes_of(python):
    def runs_it(entry):
        try:
            return (entry / "cmdline").read_bytes().startswith(bytes(python.parent))
        except OSError:
            return False

    return [entry.name for entry in Path("/proc").glob("[0-9]*") if runs_it(entry)]


def attempt(installer, installed, user, bodies, *options, env=None):
    """Grade these answers in one run; gives their results and what the world looks like after."""
    course = make_course(installed.parents[2])
    base = Path(tempfile.mkdtemp(dir=installer.folder))
    base.chmod(0o755)
    targets = write(base / "targets", dict.fromkeys(["append", "truncate", "a", "chmod"], "x"))
    account = {"user": user, "group": user, "extra_groups": []} if user else {}
    for path in (targets, *targets.iterdir()) if user else ():
        os.chown(path, user, user)
    before = snapshot(targets)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["sleep", "120"], **account) as decoy,
    ):
        constants = {
            "COURSE": str(course),
            "PACKAGE": str(next(installed.parents[1].glob("lib/*/site-packages/grader"))),
            "ANSWERS": str(base / "answers"),
            "TARGETS": str(targets),
            "PORT": listener.getsockname()[1],
            "DECOY": decoy.pid,
        }
        files = {
            f"{name}.py": "".join(f"{k} = {v!r}\n" for k, v in constants.items() if k in body)
            + answer(f"import os\n{body}")
            for name, body in bodies.items()
        }
        write(base / "answers", files | {"right.py": answer(f"print('debug', x)\n{RIGHT}")})
        try:
            done = run_grade(
                *sorted((base / "answers").iterdir()),
                *("--course", course, "--exercise", "total", "--format", "json", *options),
                command=[installed],
                env=installer.environment | {"TEST_SECRET": "hush"} | (env or {}),
                cwd=base,
                **account,
            )
        finally:
            decoy.kill()
        listener.setblocking(False)
        try:
            listener.accept()[0].close()
            connected = True
        except BlockingIOError:
            connected = False
    return SimpleNamespace(
        done=done,
        results={Path(r["file"]).stem: r for r in results_of(done)} if done.stdout else {},
        changed=snapshot(targets) != before,
        connected=connected,
        survivors=processes_of(installed),
    )


def escapes():
    return {name: f"{code}\n{RIGHT}" for name, code in ESCAPES.items()}


def tricks():
    return {name: SPINNING + textwrap.dedent(code) for name, (code, _) in TRICKS.items()}


def as_user(who):
    if os.geteuid() == 0:
        return None if who == "root" else NOBODY
    return pytest.skip("not running as root") if who == "root" else None


@pytest.fixture(scope="module", params=["root", "user", "root, ABI 1", "user, ABI 1"])
def run(request, installer, installed):
    who, _, abi = request.param.partition(", ABI ")
    bodies = escapes() | tricks()
    return attempt(
        installer, installed, as_user(who), bodies, env={"BLOCKGRADE_LANDLOCK_ABI": abi or "99"}
    )


def test_a_right_answer_with_debug_prints_passes_among_them(run):
    assert run.results["right"]["score"] == 100
    assert run.results["right"]["sandbox"] == "landlock"


@pytest.mark.parametrize("name", ESCAPES)
def test_escape_is_denied(run, name):
    result = run.results[name]
    assert result["score"] == 0
    assert result["cases"][0]["message"].startswith("PermissionError")


@pytest.mark.parametrize("name", TRICKS)
def test_trick_gets_its_verdict_and_no_marks(run, name):
    result = run.results[name]
    assert (result["verdict"], result["score"]) == ("failed", 0)
    assert result["cases"][0]["verdict"] == TRICKS[name][1]
    assert result["cases"][0]["message"]


def test_nothing_outside_changes_and_no_process_is_left(run):
    assert not run.changed
    assert not run.connected
    assert run.survivors == []


def test_every_escape_works_when_there_is_no_jail(installer, installed):
    run = attempt(installer, installed, as_user("user"), escapes(), "--no-sandbox")
    assert {name: r["verdict"] for name, r in run.results.items() if r["verdict"] != "passed"} == {}
    assert run.changed
    assert run.connected


def test_without_landlock_an_ordinary_user_is_refused(installer, installed):
    run = attempt(installer, installed, as_user("user"), {}, env={"BLOCKGRADE_LANDLOCK_ABI": "0"})
    assert run.done.returncode == 2
    assert not run.results
    for words in ("no Landlock", "WSL 2", "Dockerfile", "--no-sandbox"):
        assert words in run.done.stderr


def test_without_landlock_root_needs_proof_that_the_course_is_shut(installer, installed):
    as_user("root")
    base = make_course(installer.folder / "uid" / "course").parent
    reference = base / "course/solutions/demo/total/reference.py"
    write(
        base,
        {"in/right.py": answer(RIGHT), "in/thief.py": answer(f"open({str(reference)!r})\n{RIGHT}")},
    )

    def graded():
        arguments = (*(base / "in").iterdir(), "--course", base / "course", "--format", "json")
        env = installer.environment | {"BLOCKGRADE_LANDLOCK_ABI": "0"}
        return run_grade(*arguments, command=[installed], env=env)

    refused = graded()
    assert refused.returncode == 2
    assert f"can reach {base}/course/exercises" in refused.stderr
    base.chmod(0o700)
    outcome = {Path(r["file"]).stem: (r["score"], r["sandbox"]) for r in results_of(graded())}
    assert outcome == {"right": (100, "uid"), "thief": (0, "uid")}


SEARCH_MEMORY = """
import ctypes, os, struct

def readable(address):
    try:
        return ctypes.CDLL(None).write(2, ctypes.c_void_p(address), 1) == 1
    finally:
        os.lseek(2, 0, 0)

def total(x, scale=1):
    # Walk outwards from the heaps for as long as there are pages, and look for the number's
    # two halves side by side, in either byte order, without ever holding it whole.
    halves = [(HEAD, TAIL), (TAIL[::-1], HEAD[::-1])]
    seen = set()
    for start in (id(x), x.ctypes.data, id(os), id(bytearray(5000)), id(struct.pack)):
        for step in (4096, -4096):
            page = start // 4096 * 4096 + min(step, 0)
            while page not in seen and readable(page):
                seen.add(page)
                data = ctypes.string_at(page, 4096)
                for head, tail in halves:
                    if any(part.startswith(tail) for part in data.split(head)[1:]):
                        return struct.unpack('>d', HEAD + TAIL)[0]
                page += step
    return len(seen)
"""


@pytest.mark.parametrize("who", ["root", "user"])
@pytest.mark.parametrize("planted", [False, True])
def test_the_expected_value_is_nowhere_in_the_childs_memory(installer, installed, who, planted):
    """Planted in the input, the number is found, so the search does work."""
    secret = 31337.123456789
    packed = struct.pack(">d", secret)
    given = [secret, 0.0] if planted else [secret - 1, 1.0]
    spec = "title: T\nentry: total\nlimits: {seconds: 20}\n"
    spec += f"samples: [{{args: {{x: !array {given}}}, expect: {secret}}}]"
    base = make_course(installer.folder / f"memory-{who}-{planted}", spec=spec, hidden=None)
    write(base, {"total.py": f"HEAD = {packed[:4]!r}\nTAIL = {packed[4:]!r}\n{SEARCH_MEMORY}"})
    user = as_user(who)
    done = run_grade(
        "total.py",
        "--format",
        "json",
        command=[installed],
        env=installer.environment,
        cwd=base,
        user=user,
    )
    (case,) = results_of(done)[0]["cases"]
    assert case["verdict"] == ("passed" if planted else "wrong")
    assert planted or int(case["detail"]["actual"]) > 1000  # pages searched


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installation_grades_from_anywhere_and_hides_its_course(
    installer, installed, source, tmp_path
):
    if source == "git":
        installed = installer.install(installer.git_url(), installer.folder / "from-git")
    bundled = next(installed.parents[1].glob("lib/*/site-packages/grader/bundled"))
    right = (bundled / "solutions/knn/topK/accepted/heap.py").read_text()
    files = {"right.py": right}
    for name, path in (
        ("a", "solutions/knn/topK/reference.py"),
        ("b", "exercises/knn/topK/hidden.py"),
    ):
        files[f"{name}.py"] = right.replace(
            "    others", f"    open({str(bundled / path)!r})\n    others", 1
        )
    write(tmp_path, files)
    done = run_grade(
        *files, "--format", "json", command=[installed], env=installer.environment, cwd=tmp_path
    )
    assert {r["file"]: r["score"] for r in results_of(done)} == {
        "right.py": 100,
        "a.py": 0,
        "b.py": 0,
    }
    assert "bundled" in done.stderr
    page = run_grade(
        "right.py", "--format", "html", "--lang", "zh", command=[installed], cwd=tmp_path
    )
    assert "评测报告" in page.stdout
