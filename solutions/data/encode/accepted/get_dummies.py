import pandas as pd


def encode(train, test):
    numbers = train.select_dtypes('number')
    encoded = pd.get_dummies(test).reindex(columns=pd.get_dummies(train).columns, fill_value=False)
    spread = (numbers.max() - numbers.min()).replace(0, float('inf'))
    for column in numbers:
        encoded[column] = (test[column] - numbers[column].min()) / spread[column]
    return encoded
