# mistake: Your one-hot columns are those of the test table's values. The training table decides which columns there are.
# mistake.zh: 你的独热列是按测试表的取值生成的。有哪些列应当由训练表决定。
# min-score: 50
# max-score: 90
import pandas as pd


def encode(train, test):
    encoded = pd.DataFrame(index=test.index)
    for column in train.columns:
        if pd.api.types.is_numeric_dtype(train[column]):
            low, high = train[column].min(), train[column].max()
            encoded[column] = (test[column] - low) / (high - low) if high > low else 0.0
        else:
            for value in test[column].unique():
                encoded[f'{column}_{value}'] = (test[column] == value).astype(int)
    return encoded
