"""Source notebooks for both tools, and what a student would hand in for each."""

import json


def cell(kind, text, metadata=None, **more):
    return {"cell_type": kind, "source": text, "metadata": metadata or {}, **more}


def code(text, **nbgrader):
    return cell("code", text, nbgrader and {"nbgrader": nbgrader})


def prose(text, **nbgrader):
    return cell("markdown", text, nbgrader and {"nbgrader": nbgrader})


def answer(text):
    return code(text, solution=True)


def graded(name, points, text):
    return code(text, grade=True, grade_id=name, points=points)


def ran(text, result=None, printed=None):
    outputs = [{"output_type": "stream", "name": "stdout", "text": printed}] if printed else []
    if result:
        outputs.append({"output_type": "execute_result", "data": {"text/plain": [result]}})
    return cell("code", text, outputs=outputs, execution_count=1)


def block(kind, *cells, settings=""):
    return [cell("raw", f"# BEGIN {kind}\n{settings}"), *cells, cell("raw", f"# END {kind}")]


def question(settings, solution, *tests):
    inner = [*block("SOLUTION", code(solution)), *block("TESTS", *tests)]
    return block("QUESTION", *inner, settings=settings)


def save(path, cells):
    path.write_text(json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}))
    return path


def solved(text, indent=""):
    return f"{indent}### BEGIN SOLUTION\n{indent}{text}\n{indent}### END SOLUTION"


def hidden(text):
    return f"### BEGIN HIDDEN TESTS\n{text}\n### END HIDDEN TESTS"


NBGRADER = [
    prose("# Shopping\nAdd up a <b>basket</b>. ![cart](cart.png)"),
    code("%matplotlib inline\nfrom nose.tools import assert_equal, assert_raises"),
    code("def assert_close(a, b):\n    assert abs(a - b) < 0.01"),
    answer("def net(prices):\n" + solved("return sum(map(float, prices))", "    ")),
    graded(
        "net",
        10,
        "basket = [1, 2]\nbasket.append(4)\nassert_equal(net(basket), 7)\n"
        + hidden("assert_close(net([31337]), 31337)\nassert_raises(ValueError, net, ['x'])"),
    ),
    answer("def gross(prices):\n" + solved("return net(prices) * 1.25", "    ")),
    graded(
        "uses net",
        4,
        "old = net\ndel net\ntry:\n    assert_raises(NameError, gross, basket)\nfinally:\n"
        "    net = old\nnet = lambda prices: 8\nassert gross(basket) == 10\nnet = old",
    ),
    graded("auto", 3, "### AUTOTEST gross([2]); gross(basket)\n### HASHED AUTOTEST gross([400])"),
    answer(solved("result = len(open('prices.txt').read().split())")),
    code("result = result * 2"),
    graded("count", 2, "assert 'result' in globals()\n" + hidden("assert result == 6")),
    answer("result = 'banana'"),
    graded("fruit", 1, hidden("assert result == open('key.txt').read()")),
    prose(
        "Why?\n=== BEGIN MARK SCHEME ===\nmention tax\n=== END MARK SCHEME ===", task=True, points=5
    ),
    prose("Because of rounding.", solution=True, grade=True, points=2, grade_id="why"),
    graded("source", 7, "import inspect\nassert 'sum' in inspect.getsource(net)"),
]

OTTER = [
    cell("raw", "# ASSIGNMENT CONFIG\nfiles: [data]\nexport_cell: false"),
    code("import numpy as np"),
    code("# IGNORE\nprint('for the staff')"),
    *question(
        "name: q1\npoints: 4",
        "def double(x):\n    y = x + x  # SOLUTION NO PROMPT\n    return y  # SOLUTION\n"
        "value = double(21)  # SOLUTION",
        ran("double(np.int64(2))", "4"),
        ran("print(value)", printed="42\n"),
        ran(
            '""" # BEGIN TEST CONFIG\npoints: 2\nhidden: true\n""" # END TEST CONFIG\n'
            "double(31337) == 62674",
            "True",
        ),
    ),
    prose(
        "```otter\n# BEGIN QUESTION\nname: q2\n```\nRoll a die.\n```otter\n# BEGIN SOLUTION\n```"
    ),
    code(
        "np.random.seed(5)  # SEED\n# BEGIN SOLUTION NO PROMPT\n"
        "value = int(np.random.randint(1000))\n# END SOLUTION\n"
        '""" # BEGIN PROMPT\nvalue = ...\n"""; # END PROMPT'
    ),
    prose("```otter\n# END SOLUTION\n```"),
    *block(
        "TESTS",
        code(
            "# HIDDEN\ndef test_roll(value, env):\n    assert value == env['value'] == 867\n\n"
            "test_roll(value, globals())  # IGNORE"
        ),
    ),
    cell("raw", "# END QUESTION"),
    *block(
        "QUESTION",
        *block("PROMPT", prose("Write here.")),
        *block("SOLUTION", prose("Because of luck.")),
        settings="name: q3\nmanual: true\npoints: 3",
    ),
]
