import numpy as np

from grader import as_array, plot


def inputs(rng):
    x = np.concatenate([rng.normal(-2, 0.8, 35), rng.normal(2, 1.3, 45)])
    start = dict(weights=np.full(2, 0.5), means=np.array([-1.0, 0.5]), variances=np.ones(2))
    return dict(x=x, **start)


@plot(
    inputs,
    "The two bell curves that your code fitted, over the measurements.",
    "你的代码拟合出的两条钟形曲线，下方是观测值。",
)
def draw(picture, got, x):
    weights, means, variances = as_array(got, (3, 2))
    across = np.linspace(-6, 6, 120)
    picture.frame([[-6, -0.02], [6, 0.3]], same_scale=False)
    for n, spread in enumerate(np.sqrt(variances)):
        bell = np.exp(-(((across - means[n]) / spread) ** 2) / 2) / (spread * np.sqrt(2 * np.pi))
        picture.line(np.column_stack([across, weights[n] * bell]), n)
    picture.dots(np.column_stack([x, np.full(len(x), -0.012)]))
