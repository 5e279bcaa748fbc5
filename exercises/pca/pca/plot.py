import numpy as np

from grader import as_array, plot


def inputs(rng):
    data = rng.normal(size=(50, 2)) @ [[2.4, 1.1], [-0.35, 0.75]] + [6, 3]
    return dict(data=data, k=2)


@plot(
    inputs,
    "The axes that your projections imply. The first should follow the widest spread.",
    "由你的投影反推出的坐标轴。第一条应沿着数据最分散的方向。",
)
def draw(picture, got, data):
    scores, mean = as_array(got, data.shape), data.mean(axis=0)
    axes = np.linalg.lstsq(data - mean, scores, rcond=None)[0].T
    first, second = 2 * axes * scores.std(axis=0)[:, None]
    picture.frame(data)
    picture.dots(data)
    picture.line([mean - first, mean + first], 1, "first axis (orange)", "第一主轴（橙）")
    picture.line([mean - second, mean + second], 0, "second axis (blue)", "第二主轴（蓝）")
