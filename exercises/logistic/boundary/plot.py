import numpy as np

from grader import as_array, plot


def inputs(rng):
    across, down = np.meshgrid(np.linspace(-5, 5, 36), np.linspace(-3.2, 3.2, 23))
    grid = np.column_stack([across.ravel(), down.ravel()])
    return dict(theta=np.array([-4.0, 0.0, 0.0, 0.5, -0.5, 1.0]), x=grid, degree=2)


@plot(
    inputs,
    "Your classes for a model of degree 2. The boundary should be a tilted ellipse.",
    "你的代码对一个二次模型给出的类别。边界应是一个倾斜的椭圆。",
)
def draw(picture, got, x):
    picture.regions(x, as_array(got[1], (len(x),)))
