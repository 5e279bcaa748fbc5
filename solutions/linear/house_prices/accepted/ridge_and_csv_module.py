import csv

import pandas as pd
from sklearn.linear_model import Ridge

model = Ridge().fit(pd.read_csv('step3/train_data.csv'), pd.read_csv('step3/train_label.csv').target)
prices = model.predict(pd.read_csv('step3/test_data.csv'))
with open('step3/result.csv', 'a', encoding='utf-8-sig', newline='\r\n') as file:
    writer = csv.writer(file)
    writer.writerow(['result', 'id'])
    writer.writerows((round(price), number) for number, price in enumerate(prices))
