# mistake: Your predictions match a model without an intercept. A house whose features are all 0 still has a price.
# mistake.zh: 你的预测与不带截距的模型一致。各特征都为 0 的房屋也是有价格的。
# max-score: 0
import numpy as np


def load(name):
    return np.loadtxt(f'./step3/{name}.csv', delimiter=',', skiprows=1)


train, test = load('train_data'), load('test_data')
weights = np.linalg.lstsq(train, load('train_label'))[0]
np.savetxt('./step3/result.csv', test @ weights, header='result', comments='')
