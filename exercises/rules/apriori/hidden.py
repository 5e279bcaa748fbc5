from itertools import cycle

from grader import Inputs, case, valid

from .. import shared


@valid
def clear_threshold(baskets, min_support):
    shares = [(count + 1) / len(baskets) for count in range(len(baskets))]
    return baskets and 0 < min_support <= 1 and shared.is_beyond_rounding(shares, min_support)


def problem(rng):
    """No share of these baskets equals the threshold."""
    baskets = shared.baskets(rng, rng.integers(15, 41))
    return dict(baskets=baskets, min_support=float(rng.choice([0.21, 0.27, 0.33])))


@case(repeat=5, zh="随机购物篮")
def random_baskets(rng):
    return problem(rng)


@case(edge=True, zh="恰好达到最小支持度")
def exactly_the_minimum(rng):
    baskets = shared.baskets(rng, 16)
    for row in rng.choice(16, 4, replace=False):
        baskets[row] |= {"soap", "ink"}
    return dict(baskets=baskets, min_support=0.25)


@case(edge=True, zh="空购物篮")
def empty_baskets(rng):
    inputs = problem(rng)
    inputs["baskets"][3:3] = [set(), set()]
    return inputs


@case(edge=True, zh="没有频繁项集")
def nothing_is_frequent(rng):
    """With an ordinary call beside it, since an empty dict is easy to guess."""
    inputs = problem(rng)
    inputs["baskets"].append({"soap"})
    call = "apriori([set(x) for x in baskets], 0.99), apriori(baskets, min_support)"
    return Inputs(inputs, call=call)


@case(edge=True, zh="商品种类很多")
def many_items(rng):
    """Too many to try every set of them."""
    inputs = problem(rng)
    for number, basket in zip(range(60), cycle(inputs["baskets"])):
        basket.add(f"book{number}")
    return inputs
