import numpy as np

from grader import Wrong, as_array, as_parts, check

ALLOWED = 0.01


@check
def near_the_minimum(got, expected, x, y, C):
    w, b = as_parts(got, 2)
    w = as_array(w, name="w")
    w = as_array(w.ravel() if w.size in (1, *w.shape) else w, (x.shape[1],), name="w")
    b = as_array(b, name="b")
    b = as_array(b.item() if b.size == 1 else b, (), name="b")

    def objective(w, b):
        shortfalls = (1 - label * (row @ w + b) for row, label in zip(x, y, strict=True))
        return np.dot(w, w) / 2 + C * sum(each for each in shortfalls if each > 0)

    yours, least = objective(w, b), objective(*expected)
    if not yours <= (1 + ALLOWED) * least:
        limit = (1 + ALLOWED) * least
        raise Wrong(
            f"your w and b give J = {yours:.5g}; the minimum is about {least:.4g}, so J may be at "
            f"most {limit:.5g}. Check the gradient, then the size and number of your steps",
            f"你的 w 和 b 给出 J = {yours:.5g}；最小值约为 {least:.4g}，J 不能超过 {limit:.5g}。"
            "请先检查梯度，再检查步长和迭代次数",
        )
