# mistake: Your file has the prices of the training houses. Predict those in test_data.csv.
# mistake.zh: 你写入的是训练房屋的价格，应当预测 test_data.csv 中的房屋。
# max-score: 0
import numpy as np


def load(name):
    return np.loadtxt(f'./step3/{name}.csv', delimiter=',', skiprows=1)


train, test = (np.insert(load(name), 0, 1, axis=1) for name in ('train_data', 'test_data'))
weights = np.linalg.lstsq(train, load('train_label'))[0]
np.savetxt('./step3/result.csv', train @ weights, header='result', comments='')
