from grader import Inputs, case, valid

from ...linear.normal_equation.data import has_one_best_fit, noisy_plane

FIT_AND_PREDICT = """
model = LinearRegression()
model.fit_normal(train_data, train_label)
model.predict(test_data)
"""


@valid
def well_posed(y_predict=None, y_test=None, train_data=None, train_label=None, test_data=None):
    if train_data is None:
        return y_test.size and y_predict.shape == y_test.shape and y_test.var() >= 0.1
    return has_one_best_fit(train_data, train_label, test_data)


def predictions(rng, low, high):
    """Errors that lean to one side, scaled so that R² is between `low` and `high`."""
    y_test = rng.uniform(5, 50, rng.integers(8, 31)).round(1)
    errors = rng.normal(rng.choice([-1, 1]), 1, len(y_test))
    errors *= ((1 - rng.uniform(low, high)) * y_test.var() / (errors**2).mean()) ** 0.5
    return dict(y_predict=(y_test + errors).round(2), y_test=y_test)


@case(repeat=2, zh="拟合得较好")
def a_good_fit(rng):
    return predictions(rng, 0.6, 0.9)


@case(repeat=2, zh="拟合得较差")
def a_weak_fit(rng):
    return predictions(rng, 0.1, 0.4)


@case(repeat=2, zh="线性回归模型")
def the_model(rng):
    return Inputs(noisy_plane(rng, rng.integers(2, 7)), call=FIT_AND_PREDICT)


@case(edge=True, repeat=2, zh="不如直接猜平均值")
def worse_than_the_mean(rng):
    return predictions(rng, -6, -1.5)
