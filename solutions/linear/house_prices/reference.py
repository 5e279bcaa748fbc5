#encoding=utf8
# exercise: linear/house_prices
#
# input:  ./step3/train_data.csv, ./step3/train_label.csv, ./step3/test_data.csv
# output: ./step3/result.csv, with the predicted prices in a column called result

#*********Begin*********#
import pandas as pd
from sklearn.linear_model import LinearRegression

train_data = pd.read_csv('./step3/train_data.csv')
train_label = pd.read_csv('./step3/train_label.csv')['target']
test_data = pd.read_csv('./step3/test_data.csv')

model = LinearRegression().fit(train_data, train_label)
result = pd.DataFrame({'result': model.predict(test_data)})
result.to_csv('./step3/result.csv', index=False)
#*********End*********#
