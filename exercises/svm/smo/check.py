import numpy as np

from grader import Wrong, as_array, check

ALLOWED = 0.01
ROUNDING = 1e-3  # in the constraints; the textbook's SMO lets the sum drift by 1e-5 at a time


@check
def feasible_and_near_the_maximum(got, expected, K, y, C):
    alpha = as_array(got, name="alpha")
    alpha = as_array(alpha.ravel() if alpha.size in alpha.shape else alpha, y.shape, name="alpha")

    outside = (alpha < -ROUNDING) | (alpha > C + ROUNDING)
    if outside.any():
        i = outside.argmax()
        raise Wrong(
            f"alpha[{i}] is {alpha[i]:.5g}, which is not between 0 and C = {C:g}",
            f"alpha[{i}] 等于 {alpha[i]:.5g}，不在 0 和 C = {C:g} 之间",
        )
    if abs(balance := alpha @ y) > ROUNDING:
        raise Wrong(
            f"the sum of alpha[i] * y[i] is {balance:.4g}; every step must keep it at 0",
            f"alpha[i] * y[i] 之和等于 {balance:.4g}；每一步都必须让它保持为 0",
        )

    def objective(alpha):
        return np.sum(alpha) - (alpha * y) @ K @ (alpha * y) / 2

    yours, most = objective(alpha), objective(expected)
    if yours < (limit := (1 - ALLOWED) * most):
        raise Wrong(
            f"the constraints hold, but W = {yours:.5g}; the maximum is about {most:.4g}, so W "
            f"must be at least {limit:.5g}. Check the step, and that you do not stop too early",
            f"约束都已满足，但 W = {yours:.5g}；最大值约为 {most:.4g}，W 至少要达到 {limit:.5g}。"
            "请检查更新公式，以及是否停止得太早",
        )
