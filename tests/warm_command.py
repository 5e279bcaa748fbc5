"""Running `grade` in a fork of an interpreter that has done the importing already.

Each run is still a new process, so it remembers nothing of the one before. The modules of `cli` are
left to the run, since they read the language as they load.
"""

import atexit
import gc
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

PRELOADED = """
    click xlsxwriter grader.batch.class_run grader.batch.results_folder grader.batch.workers
    grader.report.formats grader.report.terminal grader.sandbox.jailed grader.workspace.workspace
"""
_turns = itertools.cycle(range(2))


def run(arguments, cwd, env, timeout):
    """Two servers take turns, so that a run and its rerun hash strings differently."""
    server = _server(next(_turns))
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        request = [arguments, str(Path(cwd).resolve()), env, [*map(str, outputs)], timeout]
        print(json.dumps(request), file=server.stdin, flush=True)
        status = int(server.stdout.readline())
        if status == -signal.SIGALRM:
            raise subprocess.TimeoutExpired(arguments, timeout)
        texts = [path.read_text("utf-8") for path in outputs]
    return subprocess.CompletedProcess(arguments, status, *texts)


@cache
def _server(turn):
    server = subprocess.Popen(
        [sys.executable, "-P", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    atexit.register(server.communicate)
    return server


def _preload():
    for name in PRELOADED.split():
        import_module(name)
    templates = import_module("grader.report.pages").environment("en")
    for name in templates.list_templates(filter_func=lambda name: "/" not in name):
        templates.get_template(name)
    gc.freeze()


def _become_the_command(arguments, cwd, env, outputs, timeout):
    signal.alarm(timeout)
    for descriptor, path in enumerate([os.devnull, *outputs]):
        opened = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND)
        os.dup2(opened, descriptor)
        os.close(opened)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["grade", *arguments]
    import_module("grader.cli").main()
    sys.exit()


if __name__ == "__main__":
    _preload()
    for line in sys.stdin:
        if not (pid := os.fork()):
            _become_the_command(*json.loads(line))
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
