# mistake: Your results are scaled by the test table's own range. The minimum and maximum come from the training table.
# mistake.zh: 你的结果是按测试表自己的范围归一化的。最小值和最大值应当取自训练表。
# max-score: 20
import pandas as pd


def encode(train, test):
    encoded = pd.DataFrame(index=test.index)
    for column in train.columns:
        if pd.api.types.is_numeric_dtype(train[column]):
            low, high = test[column].min(), test[column].max()
            encoded[column] = (test[column] - low) / (high - low) if high > low else 0.0
        else:
            for value in train[column].unique():
                encoded[f'{column}_{value}'] = (test[column] == value).astype(int)
    return encoded
