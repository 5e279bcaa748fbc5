# mistake: Your file has no header line, so its first price is taken for one. Start it with `result`.
# mistake.zh: 你的文件没有表头，第一个价格被当成了表头。第一行应当写 `result`。
# max-score: 0
import numpy as np


def load(name):
    return np.loadtxt(f'./step3/{name}.csv', delimiter=',', skiprows=1)


train, test = (np.insert(load(name), 0, 1, axis=1) for name in ('train_data', 'test_data'))
weights = np.linalg.lstsq(train, load('train_label'))[0]
np.savetxt('./step3/result.csv', test @ weights)
