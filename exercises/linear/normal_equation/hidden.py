from grader import Inputs, case, valid

from .data import has_one_best_fit, noisy_plane


@valid
def well_posed(y_predict=None, y_test=None, train_data=None, train_label=None, test_data=None):
    if train_data is None:
        return y_test.size and y_predict.shape == y_test.shape
    return has_one_best_fit(train_data, train_label, test_data)


@case(repeat=2, zh="均方误差")
def mean_squared_error(rng):
    y_test = rng.uniform(5, 50, rng.integers(5, 31)).round(1)
    inputs = dict(y_predict=rng.normal(y_test, 4).round(2), y_test=y_test)
    return Inputs(inputs, call="mse_score(y_predict, y_test)")


@case(repeat=2, zh="少量特征")
def a_few_features(rng):
    return noisy_plane(rng, rng.integers(2, 4))


@case(repeat=2, zh="较多特征")
def many_features(rng):
    return noisy_plane(rng, rng.integers(4, 8), tests=12)


@case(edge=True, zh="只有一个特征")
def one_feature(rng):
    return noisy_plane(rng, 1)


@case(edge=True, zh="只有一个测试样本")
def one_test_sample(rng):
    return noisy_plane(rng, 3, tests=1)
