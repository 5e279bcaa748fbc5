from grader import case, valid


@valid
def a_known_kernel(x, z, kind, gamma=1.0, degree=3):
    if not (x.ndim == z.ndim == 2 and x.size and z.size and x.shape[1] == z.shape[1]):
        return False
    return kind in ("linear", "poly", "rbf") and gamma > 0 and 1 <= degree <= 5


def problem(rng, kind, m=7, t=5, columns=3, degrees=(2, 4, 5)):
    """Every parameter is given, so that using one where it does not belong shows."""
    return dict(
        x=rng.normal(size=(m, columns)).round(2),
        z=rng.normal(size=(t, columns)).round(2),
        kind=kind,
        gamma=round(rng.uniform(0.1, 0.7), 2),
        degree=int(rng.choice(degrees)),
        coef0=round(rng.uniform(1.1, 3), 2),
    )


@case(zh="线性核")
def linear(rng):
    return problem(rng, "linear")


@case(zh="只有一个特征的线性核")
def linear_with_one_feature(rng):
    return problem(rng, "linear", m=4, t=4, columns=1)


@case(repeat=2, zh="多项式核")
def polynomial(rng):
    return problem(rng, "poly", m=int(rng.integers(6, 21)), columns=int(rng.integers(2, 6)))


@case(zh="奇数次且底数为负的多项式核")
def odd_degree_and_negative_base(rng):
    inputs = problem(rng, "poly", m=3, t=3, degrees=(3, 5))
    return inputs | dict(coef0=-inputs["coef0"])


@case(zh="一次且没有常数项的多项式核")
def degree_one_and_no_constant(rng):
    return problem(rng, "poly", t=1, degrees=(1,)) | dict(coef0=0.0)


@case(repeat=2, zh="高斯核")
def gaussian(rng):
    return problem(rng, "rbf", t=int(rng.integers(7, 21)), columns=int(rng.integers(2, 6)))


@case(zh="同一组样本的高斯核")
def gaussian_of_a_set_with_itself(rng):
    inputs = problem(rng, "rbf", columns=2)
    return inputs | dict(z=inputs["x"].copy(), gamma=round(rng.uniform(1.5, 3), 2))


@case(zh="两组样本数量相同的高斯核")
def gaussian_of_two_sets_of_one_size(rng):
    return problem(rng, "rbf", m=3, t=3)


@case(weight=0.5, zh="只有一对样本")
def one_pair(rng):
    return problem(rng, "rbf", m=1, t=1, columns=1)


@case(weight=0.5, zh="默认参数")
def default_parameters(rng):
    inputs = problem(rng, "poly")
    return {name: inputs[name] for name in ("x", "z", "kind")}
