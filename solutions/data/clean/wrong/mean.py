# mistake: Your results fill the gaps with each subject's mean; use its median.
# mistake.zh: 你的结果是用各科目的平均值填补空缺的，应当用中位数。
# max-score: 50
import pandas as pd


def clean(marks):
    cleaned = marks.drop_duplicates()
    cleaned = cleaned.dropna(subset=['name'])
    cleaned = cleaned.dropna(axis='columns', how='all')
    cleaned = cleaned.fillna(cleaned.mean(numeric_only=True))
    return cleaned
