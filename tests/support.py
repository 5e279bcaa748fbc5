"""What many tests share: small courses, and running the command."""

import io
import json
import os
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pytest
import warm_command

ROOT = Path(__file__).resolve().parents[1]
GRADE = (sys.executable, "-m", "grader")
BEGIN, END = "#*********Begin*********#", "#*********End*********#"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the jail needs Linux")

STUB = f"""\
#encoding=utf8
import numpy as np

def total(x, scale=1):
    '''Add up x.'''
    {BEGIN}

    {END}
    return result
"""
SPEC = """\
title: Total
entry: total
limits: {seconds: 0.5, timeouts: 1}
samples:
  - name: small
    args: {x: !array [1.0, 2.0]}
    expect: 3
"""
HIDDEN = """\
from grader import case

@case(repeat=2)
def random_values(rng):
    return dict(x=rng.uniform(1000, 2000, 5), scale=2)
"""
MANUAL = """\
title: Report
kind: manual
points: 20
rubric:
  - {text: The method is explained, points: 15}
  - {text: The figures have labels, points: 5}
"""
RIGHT = "result = np.sum(x) * scale"


def answer(body, stub=STUB):
    """The stub with this in its block."""
    block = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    return stub.replace(f"{BEGIN}\n\n", f"{BEGIN}\n{block}\n")


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# 作业"}, *code]})


def verdicts(view):
    return [case.verdict for case in view.cases]


def write(root, files):
    for name, content in files.items():
        path = root / name
        if content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def make_course(root, id="demo/total", spec=SPEC, stub=STUB, hidden=HIDDEN, reference=None):
    files = {
        f"exercises/{id}/exercise.yaml": spec,
        f"exercises/{id}/stub.py": stub,
        f"exercises/{id}/hidden.py": hidden,
        f"solutions/{id}/reference.py": reference or answer(RIGHT, stub),
    }
    return write(root, files)


def run_grade(*arguments, command=None, env=None, cwd=".", **options):
    """With no `command`, `env` or options, it is spared the start of an interpreter."""
    arguments = [*map(str, arguments)]
    variables = os.environ | {"LANGUAGE": "en"} | (env or {})
    if sys.platform == "linux" and not (command or env or options):
        return warm_command.run(arguments, cwd, variables, timeout=180)
    return subprocess.run(
        [*map(str, command or GRADE), *arguments],
        capture_output=True,
        encoding="utf-8",
        timeout=180,
        env=variables,
        cwd=cwd,
        **options,
    )


def results_of(done):
    assert done.stdout, done.stderr
    return json.loads(done.stdout)["results"]


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()
