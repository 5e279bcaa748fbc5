# mistake: Your results divide by the maximum. Divide by the range, from the minimum to the maximum.
# mistake.zh: 你的结果除以的是最大值，应当除以最大值与最小值之差。
# max-score: 20
import pandas as pd


def encode(train, test):
    encoded = pd.DataFrame(index=test.index)
    for column in train.columns:
        if pd.api.types.is_numeric_dtype(train[column]):
            low, high = train[column].min(), train[column].max()
            encoded[column] = (test[column] - low) / high if high > low else 0.0
        else:
            for value in train[column].unique():
                encoded[f'{column}_{value}'] = (test[column] == value).astype(int)
    return encoded
