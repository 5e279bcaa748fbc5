import numpy as np

from grader import Wrong, as_array, check

TOLERANCE = 1e-4


@check
def same_but_for_signs(got, expected):
    expected = np.asarray(expected)
    got = as_array(got, expected.shape)
    for j, (column, wanted) in enumerate(zip(got.T, expected.T, strict=True)):
        if matches(column, wanted):
            continue
        if abs(column.mean()) > TOLERANCE:
            raise Wrong(
                f"column {j} has the mean {column.mean():.4g}; centred data projects to mean 0",
                f"第 {j} 列的均值是 {column.mean():.4g}，而中心化的数据投影后均值应为 0",
            )
        if any(matches(column, other) for other in expected.T):
            raise Wrong(
                f"column {j} is in the wrong place; the largest variance comes first",
                f"第 {j} 列的位置不对；各列应按方差从大到小排列",
            )
        wanted = wanted if column @ wanted >= 0 else -wanted
        row = np.abs(column - wanted).argmax()
        raise Wrong(
            f"column {j} is wrong with either sign: at [{row}, {j}], "
            f"expected {wanted[row] + 0:.5f}, got {column[row]:.5f}",
            f"第 {j} 列无论是否反号都不对：[{row}, {j}] 处"
            f"应为 {wanted[row] + 0:.5f}，实际是 {column[row]:.5f}",
        )


def matches(column, wanted):
    return min(np.abs(column - wanted).max(), np.abs(column + wanted).max()) <= TOLERANCE
