#encoding=utf8
import os
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
if os.path.exists('./step3/result.csv'): os.remove('./step3/result.csv')
#********* Begin *********#
train_data = pd.read_csv('./step3/train_data.csv')
train_label = pd.read_csv('./step3/train_label.csv')
train_label = train_label['target']
test_data = pd.read_csv('./step3/test_data.csv')
from sklearn.linear_model import SGDRegressor
lr=SGDRegressor()
lr.fit(train_data,train_label)
p = lr.predict(test_data)
df = pd.DataFrame({'result':p})
df.to_csv('./step3/result.csv',index=False)
print(df)
#********* End *********#
