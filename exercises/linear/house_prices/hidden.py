from grader import Inputs, case

FEATURES = "area age distance rooms floor light noise schools shops parks tax crime traffic"


def as_csv(header, rows):
    return "".join(",".join(map(str, row)) + "\n" for row in [header, *rows])


def town(rng, columns):
    """The features explain about 95% of the prices' variance, and no one of them explains half.

    Three matter most, as in real data, so that models made of trees reach the mark too.
    """
    train, test = rng.integers(150, 250), rng.integers(60, 100)
    x = rng.normal(size=(train + test, columns))
    sizes = rng.permutation([*rng.uniform(23, 27, 3), *rng.uniform(3, 6, columns - 3)])
    weights = rng.choice([-1, 1], columns) * sizes
    price = (rng.uniform(300, 500) + x @ weights + rng.normal(0, 10, len(x))).round(1)
    data = (x * rng.uniform(0.5, 3, columns)).round(2)
    names = FEATURES.split()[:columns]
    files = {
        "step3/train_data.csv": as_csv(names, data[:train]),
        "step3/train_label.csv": as_csv(["target"], price[:train, None]),
        "step3/test_data.csv": as_csv(names, data[train:]),
    }
    return Inputs(files=files, secret=dict(truth=price[train:].tolist()))


@case(repeat=3, zh="特征较少")
def a_few_features(rng):
    return town(rng, columns=rng.integers(5, 9))


@case(repeat=3, zh="特征较多")
def many_features(rng):
    return town(rng, columns=rng.integers(9, 14))
