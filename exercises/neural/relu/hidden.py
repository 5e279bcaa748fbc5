from grader import Inputs, case, valid


@valid
def some_numbers(numbers):
    return len(numbers) >= 1


def both_signs(rng, sizes):
    """Half of all results are 0, so a case has several numbers, or 0 would be a good guess."""
    numbers = rng.permutation(sizes * (-1) ** rng.permutation(len(sizes))).tolist()
    return Inputs(dict(numbers=numbers), call="[relu(x) for x in numbers]")


@case(repeat=2, zh="小数")
def decimals(rng):
    return both_signs(rng, rng.uniform(0.1, 10, 10).round(3))


@case(zh="整数")
def whole_numbers(rng):
    return both_signs(rng, rng.integers(1, 30, 8))


@case(zh="很大的数")
def large_numbers(rng):
    return both_signs(rng, rng.uniform(1e3, 1e6, 6).round(1))


@case(zh="很小的数")
def small_numbers(rng):
    return both_signs(rng, rng.uniform(1e-5, 1e-3, 6).round(6))


@case(edge=True, zh="恰好为零")
def exactly_zero(rng):
    inputs = both_signs(rng, rng.uniform(0.1, 10, 4).round(3))
    inputs.args["numbers"].extend([0, 0.0])
    return inputs
