# mistake: One value of each text column has no column in your table. Here every training value gets one.
# mistake.zh: 每个文本列都有一个取值在你的表里没有对应的列。本关要求训练表的每个取值各占一列。
# max-score: 20
import pandas as pd


def encode(train, test):
    encoded = pd.DataFrame(index=test.index)
    for column in train.columns:
        if pd.api.types.is_numeric_dtype(train[column]):
            low, high = train[column].min(), train[column].max()
            encoded[column] = (test[column] - low) / (high - low) if high > low else 0.0
        else:
            for value in sorted(train[column].unique())[1:]:
                encoded[f'{column}_{value}'] = (test[column] == value).astype(int)
    return encoded
