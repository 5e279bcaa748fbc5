# mistake: Your code divides by zero when a training column never varies. Such a column becomes 0 in every row.
# mistake.zh: 训练表某列的取值不变时，你的代码会除以零。这样的列应当全部填 0。
# min-score: 50
# max-score: 90
import pandas as pd


def encode(train, test):
    encoded = pd.DataFrame(index=test.index)
    for column in train.columns:
        if pd.api.types.is_numeric_dtype(train[column]):
            low, high = train[column].min(), train[column].max()
            encoded[column] = (test[column] - low) / (high - low)
        else:
            for value in train[column].unique():
                encoded[f'{column}_{value}'] = (test[column] == value).astype(int)
    return encoded
