import numpy as np

from grader import as_array, plot


def inputs(rng):
    centres = np.array([[-1.6, -0.6], [1.6, 0.6]])
    label = np.repeat(np.arange(len(centres)), 20)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    return dict(x=x, y=2 * label - 1, C=1.0)


@plot(inputs, "Your boundary and its margin.", "你得到的分界线及其间隔。")
def draw(picture, got, x, y):
    w, b = as_array(got[0], (2,)), as_array(got[1]).item()
    along = 20 * np.array([-w[1], w[0]]) / np.linalg.norm(w)
    picture.frame(x)
    picture.dots(x, y > 0)
    for level in (-1, 0, 1):
        foot = (level - b) * w / (w @ w)
        picture.line([foot - along, foot + along], dashed=level != 0)
