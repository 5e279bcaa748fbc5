#encoding=utf8
# exercise: linear/house_prices
#
# input:  ./step3/train_data.csv, ./step3/train_label.csv, ./step3/test_data.csv
# output: ./step3/result.csv, with the predicted prices in a column called result

#*********Begin*********#
import pandas as pd
from sklearn.linear_model import LinearRegression
x = pd.read_csv('./step3/train_data.csv')
y = pd.read_csv('./step3/train_label.csv')['target']
test = pd.read_csv('./step3/test_data.csv')
prices = LinearRegression().fit(x, y).predict(test)
pd.DataFrame({'result': prices}).to_csv('./step3/result.csv')
#*********End*********#
