import numpy as np

from grader import as_array, plot


def inputs(rng):
    centres = np.array([[-1.6, -0.6], [1.6, 0.6]])
    label = np.repeat(np.arange(len(centres)), 20)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    return dict(x=np.column_stack([np.ones(len(x)), x]), y=label, eta=0.05, n_iters=500)


@plot(inputs, "The decision boundary of your model.", "你的模型的决策边界。")
def draw(picture, got, x, y):
    across, down = np.meshgrid(np.linspace(-5, 5, 36), np.linspace(-3.2, 3.2, 23))
    grid = np.column_stack([across.ravel(), down.ravel()])
    theta = as_array(got).reshape(3)
    picture.regions(grid, theta[0] + grid @ theta[1:] > 0)
    picture.dots(x[:, 1:], y)
