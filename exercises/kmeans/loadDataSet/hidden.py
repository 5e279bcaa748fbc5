import re

from grader import Inputs, case, valid

NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]\d+)?")


@valid
def is_a_table(filename, files):
    if filename not in files:
        return False
    rows = [line.split("\t") for line in files[filename].decode().splitlines()]
    all_numbers = all(NUMBER.fullmatch(field) for row in rows for field in row)
    return all_numbers and len({len(row) for row in rows}) == 1


def numbers(rng, rows, columns):
    return rng.uniform(-20, 20, (rows, columns)).round(3)


def saved(rng, table, style="{}", newline="\n", last_break=True, draws=None):
    lines = ["\t".join(map(style.format, row)) for row in table.tolist()]
    name = f"data{rng.integers(100, 1000)}.txt"
    text = newline.join(lines) + newline * last_break
    return Inputs(dict(filename=name), files={name: text}, draws=draws)


@case(zh="平面上的点")
def points_in_the_plane(rng):
    return saved(rng, numbers(rng, int(rng.integers(5, 12)), 2))


@case(zh="很多行")
def many_lines(rng):
    return saved(rng, numbers(rng, 120, 3))


@case(zh="整数、零和重复的行")
def whole_numbers_zeros_and_repeated_lines(rng):
    table = rng.integers(-30, 30, (5, 3))
    table[0], table[1, 1] = 0, 0
    return saved(rng, rng.permutation(table.repeat(2, axis=0)))


@case(zh="读取两次")
def read_twice(rng):
    return saved(rng, numbers(rng, 4, 7), draws=2)


@case(edge=True, zh="只有一行")
def one_line(rng):
    return saved(rng, numbers(rng, 1, 4))


@case(edge=True, zh="只有一个特征")
def one_feature(rng):
    return saved(rng, numbers(rng, 6, 1))


@case(edge=True, zh="科学记数法")
def scientific_notation(rng):
    return saved(rng, numbers(rng, 6, 3) * 10.0 ** rng.integers(-4, 5, (6, 3)), style="{:.4e}")


@case(edge=True, zh="行尾的换行符")
def line_ends(rng):
    """Those of Windows, and none after the last line."""
    table = numbers(rng, 5, 3)
    table[-1, -1] = rng.integers(1, 90) + 0.125
    return saved(rng, table, newline="\r\n", last_break=False)
