import numpy as np

from grader import as_array, plot


def inputs(rng):
    x = rng.uniform(0, 10, (25, 1)).round(2)
    y = rng.normal(4 + 0.6 * x[:, 0], 0.8).round(2)
    return dict(train_data=x, train_label=y, test_data=np.linspace(0, 10, 11)[:, None])


@plot(inputs, "Your predictions, over the training samples.", "训练样本，以及你的模型给出的预测。")
def draw(picture, got, train_data, train_label, test_data):
    samples = np.column_stack([train_data[:, 0], train_label])
    line = np.column_stack([test_data[:, 0], as_array(got, (len(test_data),))])
    picture.frame(np.vstack([samples, line]), same_scale=False)
    picture.dots(samples)
    picture.line(line[line[:, 0].argsort()], 1)
