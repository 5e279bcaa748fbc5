import numpy as np

from grader import Inputs, as_array, plot


def inputs(rng):
    path = "[gradient_descent(initial_theta, eta, n) for n in range(1, n_iters + 1)]"
    return Inputs(dict(initial_theta=-2.2, eta=0.15, n_iters=6), call=path)


@plot(inputs, "Your steps on the curve of the loss.", "你的代码在损失曲线上走过的位置。")
def draw(picture, got, initial_theta):
    path = np.append(initial_theta, as_array(got))
    across = 3 + abs(initial_theta - 3) * np.linspace(-1.2, 1.2, 61)
    curve, steps = (np.column_stack([theta, (theta - 3) ** 2]) for theta in (across, path))
    picture.frame(curve, same_scale=False)
    picture.line(curve, en="the loss", zh="损失", dashed=True)
    picture.line(steps, 0)
    picture.dots(steps)
