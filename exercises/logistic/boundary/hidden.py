import numpy as np

from grader import Inputs, assert_same, case, valid


def terms(x, degree):
    powers = [(total - j, j) for total in range(degree + 1) for j in range(total + 1)]
    return (x[:, None] ** np.array(powers)).prod(axis=2)


@valid
def clear_sides(x, degree, theta=None):
    if not (len(x) and x.shape[1:] == (2,) and 1 <= degree <= 6):
        return False
    if theta is None:
        return True
    features = terms(x, degree)
    if theta.shape != features.shape[1:]:
        return False
    sizes = np.abs(features @ theta)
    whole = (x % 1 == 0).all(axis=1) & (theta % 1 == 0).all()
    return ((whole | (sizes >= 0.001)) & (sizes <= 500)).all()


def curve(rng, x, degree, spread=1.0):
    """A random boundary that passes through the midst of the points."""
    features = terms(x, degree)
    theta = rng.normal(0, spread, features.shape[1])
    theta[0] -= np.median(features @ theta) + 0.02 * spread
    return dict(theta=theta.round(3), x=x, degree=degree)


def points(rng, rows=30, reach=2.0):
    """No coordinate is zero."""
    return (rng.choice([-1, 1], (rows, 2)) * rng.uniform(0.01, reach, (rows, 2))).round(2)


def same_features(got, expected):
    assert_same(got, expected, name="poly_features(x, degree)")


@case(repeat=2, check=same_features, zh="只检查特征")
def the_features_alone(rng):
    inputs = dict(x=points(rng, rng.integers(5, 20)), degree=int(rng.integers(2, 6)))
    return Inputs(inputs, call="poly_features(x, degree)")


@case(zh="直线")
def a_straight_line(rng):
    return curve(rng, points(rng), 1)


@case(repeat=2, zh="二次或三次曲线")
def second_or_third_degree(rng):
    return curve(rng, points(rng), int(rng.integers(2, 4)))


@case(zh="六次曲线")
def sixth_degree(rng):
    return curve(rng, points(rng, 16, reach=1.5), 6)


@case(zh="靠近边界的点")
def near_the_boundary(rng):
    return curve(rng, points(rng, 16, reach=1), 5, spread=0.1)


@case(edge=True, zh="边界上的点")
def on_the_boundary(rng):
    x = rng.choice([-4.0, -3, -2, -1, 1, 2, 3, 4], (12, 2))
    theta = rng.choice([-2.0, -1.0, 1.0, 2.0], 6)
    theta[0] -= np.sort(terms(x, 2) @ theta)[6]
    return dict(theta=theta, x=x, degree=2)


@case(edge=True, repeat=2, zh="坐标为零")
def zero_coordinates(rng):
    x = points(rng, 10)
    x[:3, 0] = x[2:5, 1] = 0
    return curve(rng, rng.permutation(x), 4)


@case(edge=True, zh="只有两个点")
def two_points(rng):
    """x is square, so its shape does not tell the points from the coordinates."""
    return curve(rng, points(rng, 2), 2)


@case(edge=True, zh="只有一个点")
def one_point(rng):
    return dict(theta=rng.normal(size=10).round(2), x=points(rng, 1), degree=3)
