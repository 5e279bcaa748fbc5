from grader import Wrong, case, valid

from ..voting import CALL, check_count, check_rows, check_vote, enough_to_judge, noise, separate

FOREST = CALL.format(
    name="RandomForestClassifier",
    columns="[list(used) for used in model.col_indexs]",
    more="\n    columns=columns,",
)


@valid
def eight_columns_or_more(n_model, feature, label, queries):
    return enough_to_judge(n_model, feature, label, queries) and feature.shape[1] >= 8


def forest(got, n_model, feature, label, queries, truth):
    check_count(got["rows"], n_model, "self.models")
    check_count(got["columns"], n_model, "self.col_indexs")
    for used in got["columns"]:
        if not 2 <= len(set(used)) == len(used) < feature.shape[1]:
            raise Wrong(
                f"a tree has the columns {used}; it needs two or more, not all, and no repeats",
                f"有一棵树使用的列是 {used}；应当至少选两列，不能全选，也不能重复",
            )
    if len({frozenset(used) for used in got["columns"]}) == 1:
        raise Wrong("every tree has the same columns", "每棵树使用的列都相同")
    check_rows(got, label)
    check_vote(got, label, queries, truth)


def forest_with_every_column(got, n_model, feature, label, queries, truth):
    forest(got, n_model, feature, label, queries, truth)
    if unused := set(range(feature.shape[1])).difference(*got["columns"]):
        raise Wrong(f"no tree drew column {min(unused)}", f"没有一棵树抽到第 {min(unused)} 列")


@case(check=forest, zh="两个类别")
def two_classes(rng):
    return separate(rng, FOREST, 2, rng.integers(8, 12))


@case(check=forest, repeat=2, zh="多个类别")
def several_classes(rng):
    return separate(rng, FOREST, rng.integers(3, 5), rng.integers(8, 21))


@case(check=forest, zh="各棵树意见不一")
def trees_that_disagree(rng):
    return noise(rng, FOREST, n_model=11, rows=rng.integers(40, 60), classes=4, columns=9)


@case(check=forest_with_every_column, zh="每一行、每一列都有机会被抽中")
def every_row_and_column_can_be_drawn(rng):
    """Each row is a class. Fair pairs miss a column with a chance of 8 · (3/4)^64 < 1e-7."""
    return noise(rng, FOREST, n_model=64, rows=6, classes=6, columns=8)


@case(check=forest, edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    return separate(rng, FOREST, 3, 10, gaps=True)
