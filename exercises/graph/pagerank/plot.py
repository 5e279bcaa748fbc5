import numpy as np

from grader import as_array, plot

# Page 1 has a single link in, but from the page that most others link to. Page 6 has no links out.
LINKS = [[1, 6], [0, 2], [0], [0, 2], [0], [0, 4, 6], []]


def inputs(rng):
    links = {str(page): set(map(str, targets)) for page, targets in enumerate(LINKS)}
    return dict(links=links, damping=0.85)


def as_xy(points):
    return np.column_stack([np.real(points), np.imag(points)])


@plot(
    inputs,
    "Each circle is a page, and its area is the rank that you gave it. Arrows are links.",
    "每个圆是一个网页，面积表示你算出的 PageRank 值；箭头表示链接。",
)
def draw(picture, got, links):
    pages = sorted(links)
    ranks = as_array([got[page] for page in pages], (len(pages),))
    centre = dict(zip(pages, np.exp(2j * np.pi * np.arange(len(pages)) / len(pages)), strict=True))
    radius = dict(zip(pages, 0.4 * np.sqrt(ranks.clip(0, 1)), strict=True))
    picture.frame([[-1.4, -1.4], [1.4, 1.4]], same_scale=True)
    for page in pages:
        picture.line(as_xy(centre[page] + radius[page] * np.exp(2j * np.linspace(0, np.pi, 41))), 0)
        for target in sorted(links[page] - {page}):
            way = np.exp(1j * np.angle(centre[target] - centre[page]))
            tail, tip = centre[page] + radius[page] * way, centre[target] - radius[target] * way
            barbs = tip - way * np.array([0.08 + 0.03j, 0.08 - 0.03j])
            picture.line(as_xy([tail, tip, barbs[0], tip, barbs[1]]))
