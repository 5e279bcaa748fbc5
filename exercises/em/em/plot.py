import numpy as np

from grader import Inputs, as_array, plot


def inputs(rng):
    chances = rng.choice([0.8, 0.35], (12, 1))
    observations = (rng.random((12, 10)) < chances).astype(int).tolist()
    call = "[em(observations, list(thetas), 1e-9, steps) for steps in range(1, 11)]"
    return Inputs(dict(observations=observations, thetas=[0.3, 0.2]), call=call)


@plot(
    inputs,
    "Your estimates after 1 to 10 steps: coin A across, coin B up, each from 0 to 1.",
    "迭代 1 到 10 步后你的估计：横轴是硬币 A，纵轴是硬币 B，范围都是 0 到 1。",
)
def draw(picture, got, thetas):
    path = np.vstack([thetas, as_array(got, (None, 2))])
    picture.frame([[0, 0], [1, 1]])
    picture.line([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0], [1, 1]], dashed=True)
    picture.line(path, 0)
    picture.dots(path, 0)
    picture.rings(path[0], en="start", zh="起点")
    picture.crosses(path[-1], 1, "end", "终点")
