# mistake: Your predictions use only the first feature. Fit the model to all the columns.
# mistake.zh: 你的预测只用到了第一个特征，应当用所有的列来拟合模型。
# max-score: 0
import numpy as np


def load(name):
    return np.loadtxt(f'./step3/{name}.csv', delimiter=',', skiprows=1)


train, test = (np.insert(load(name), 0, 1, axis=1)[:, :2] for name in ('train_data', 'test_data'))
weights = np.linalg.lstsq(train, load('train_label'))[0]
np.savetxt('./step3/result.csv', test @ weights, header='result', comments='')
