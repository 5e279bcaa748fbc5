# mistake: Your results keep one row for each name. A row is a repeat only if every column is the same.
# mistake.zh: 你的结果中每个姓名只剩一行。只有每一列都相同才算重复。
# min-score: 50
# max-score: 90
import pandas as pd


def clean(marks):
    cleaned = marks.drop_duplicates('name')
    cleaned = cleaned.dropna(subset=['name'])
    cleaned = cleaned.dropna(axis='columns', how='all')
    cleaned = cleaned.fillna(cleaned.median(numeric_only=True))
    return cleaned
