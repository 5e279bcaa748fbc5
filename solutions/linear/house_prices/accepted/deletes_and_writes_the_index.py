import os

import pandas as pd
from sklearn.linear_model import LinearRegression

os.remove('./step3/result.csv')
x, y, test = (pd.read_csv(f'./step3/{name}.csv') for name in ('train_data', 'train_label', 'test_data'))
lr = LinearRegression()
lr.fit(x, y)
print(lr.score(x, y))
pd.DataFrame(lr.predict(test), columns=['result']).to_csv('./step3/result.csv')
