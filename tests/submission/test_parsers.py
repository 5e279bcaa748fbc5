"""Properties of marker parsing and injection."""

import ast
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from support import BEGIN, END, STUB, answer

from grader.submission.injection import whole_module
from grader.submission.lexer import lex
from grader.submission.markers import find_blocks
from grader.submission.program import Task, build_program
from grader.submission.reading import read_source
from grader.submission.source import Source, Unreadable
from grader.submission.stub import Stub
from grader.submission.syntax import same_code


def markers(word):
    return st.builds(
        "{}#{}{}{}".format,
        st.text(" \t", max_size=6),
        st.builds("{}{}".format, st.text("*#", min_size=2, max_size=9), st.text(" ", max_size=2)),
        st.sampled_from([word, word.upper(), word.title()]),
        st.text("*# ", max_size=9),
    )


not_markers = st.sampled_from(
    ["a = 1", "", "# begin the loop", "# end", f"s = '{BEGIN}'", f"'''\n{END}\n'''", f"b = 2 {END}"]
)
statements = st.recursive(
    st.sampled_from(["result = x", "y = [1,\n  2]  # 注", "s = '''a\n\tb'''", "return x"]).map(
        lambda code: [(0, code)]
    ),
    lambda inner: st.builds(
        lambda head, body, rest: [(0, head), *((d + 1, code) for d, code in body), *rest],
        st.sampled_from(["if x:", "for v in x:", "def inner():"]),
        inner,
        inner,
    ),
    max_leaves=5,
)
fragments = st.sampled_from(
    [
        *STUB.splitlines(keepends=True),
        *"\n\t\r\\'\"#([{}]):，\xa0\u3000\x0c",
        "'''",
        "```",
        " x",
        "```\n",
    ]
)


def laid_out(body, base, unit):
    return "".join(f"{base}{unit * depth}{code}\n" for depth, code in body)


@given(st.lists(st.tuples(not_markers, markers("begin"), st.lists(not_markers), markers("end"))))
def test_blocks_are_found_between_their_markers_and_nowhere_else(parts):
    text = "\n".join(line for before, b, inside, e in parts for line in (before, b, *inside, e))
    lines = lex(text)
    found = [
        "\n".join(line.text for line in lines[start:stop]) for start, stop in find_blocks(lines)
    ]
    assert found == ["\n".join(inside) for _, _, inside, _ in parts]


@given(
    statements,
    st.sampled_from([("", "    "), ("    ", "    "), ("\t", "\t"), ("  ", "  "), ("", "\t")]),
    markers("begin"),
    markers("end"),
)
def test_a_block_injects_the_same_however_it_is_indented(body, layout, begin, end):
    clean = STUB.replace(f"{BEGIN}\n", f"{BEGIN}\n{laid_out(body, '    ', '    ')}")
    text = f"{begin}\n{laid_out(body, *layout)}{end}\n"
    source, tree = whole_module(Source(text), Stub(STUB), ["total"])
    assert same_code(tree, ast.parse(clean))
    for number in range(1, source.text.count("\n") + 1):
        if place := source.place(number):
            assert source.line(number) == text.split("\n")[place.line - 1].strip()


@given(
    statements, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"])
)
def test_how_a_file_is_saved_makes_no_difference(body, encoding, newline):
    text = answer(laid_out(body, "", "    "))
    assert read_source("a.py", text.replace("\n", newline).encode(encoding)).text == text


@given(st.lists(fragments, max_size=25).map("".join).map(str.encode) | st.binary())
def test_any_file_becomes_a_program_or_is_refused(data):
    with suppress(Unreadable):
        program = build_program(read_source("a.py", data), Task(Stub(STUB), ["total"]))
        assert all(reading.modules[0].units for reading in program.readings)
