import numpy as np

from grader import as_array, plot


def inputs(rng):
    x = rng.uniform([0, 0], [14, 9], (40, 2))
    middle = np.abs(x - [7, 4.5]).sum(axis=1).argmin()
    return dict(i=int(middle), k=5, x=x, y=np.arange(40))


@plot(
    inputs,
    "The five neighbours that your code found for one sample.",
    "你的代码为一个样本找到的五个近邻。",
)
def draw(picture, got, i, x):
    neighbours = x[as_array(got, (None,)).astype(int)]  # here each label is its row number
    for neighbour in neighbours[:10]:
        picture.line([x[i], neighbour], 0, dashed=True)
    picture.dots(x)
    picture.rings(neighbours, 0, "neighbours", "近邻")
    picture.crosses(x[i], 1, "sample i", "样本 i")
