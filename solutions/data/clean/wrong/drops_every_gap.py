# mistake: Your results lose every row that has a gap. Only a missing name removes a row; a missing mark is filled in.
# mistake.zh: 你的结果删掉了所有带空缺的行。只有缺姓名的行才删，缺成绩的应当填补。
# max-score: 40
import pandas as pd


def clean(marks):
    cleaned = marks.drop_duplicates()
    cleaned = cleaned.dropna()
    cleaned = cleaned.dropna(axis='columns', how='all')
    cleaned = cleaned.fillna(cleaned.median(numeric_only=True))
    return cleaned
