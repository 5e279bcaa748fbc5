from grader import Inputs, case, valid


@valid
def a_known_kernel(x, z, kind, gamma=1.0, degree=3):
    if not (x.ndim == z.ndim == 2 and x.size and z.size and x.shape[1] == z.shape[1]):
        return False
    return kind in ("linear", "poly", "rbf") and gamma > 0 and 1 <= degree <= 5


def problem(rng, kind, m=7, t=5, columns=3, degrees=(2, 4)):
    """Every parameter is given, so that using one where it does not belong shows."""
    return dict(
        x=rng.normal(size=(m, columns)).round(2),
        z=rng.normal(size=(t, columns)).round(2),
        kind=kind,
        gamma=round(rng.uniform(0.1, 0.7), 2),
        degree=int(rng.choice(degrees)),
        coef0=round(rng.uniform(1.1, 3), 2),
    )


@case(repeat=2, zh="线性核")
def linear(rng):
    return problem(rng, "linear", m=int(rng.integers(6, 21)), columns=int(rng.integers(2, 6)))


@case(repeat=2, zh="多项式核")
def polynomial(rng):
    return problem(rng, "poly", m=int(rng.integers(6, 21)), columns=int(rng.integers(2, 6)))


@case(repeat=2, zh="高斯核")
def gaussian(rng):
    return problem(rng, "rbf", t=int(rng.integers(8, 21)), columns=int(rng.integers(3, 6)))


@case(edge=True, zh="奇数次且底数为负的多项式核")
def odd_degree_and_negative_base(rng):
    inputs = problem(rng, "poly", degrees=(3, 5))
    return inputs | dict(coef0=-inputs["coef0"])


@case(edge=True, zh="两组样本数量相同")
def two_sets_of_one_size(rng):
    """Two different sets, and then a set with itself."""
    call = "[kernel(x.copy(), other, kind, gamma, degree, coef0) for other in (z, x)]"
    return Inputs(problem(rng, "rbf", m=4, t=4), call=call)


@case(edge=True, zh="只有一对样本")
def one_pair(rng):
    return problem(rng, "rbf", m=1, t=1, columns=1)


@case(edge=True, zh="默认参数")
def default_parameters(rng):
    inputs = problem(rng, "poly")
    return {name: inputs[name] for name in ("x", "z", "kind")}
