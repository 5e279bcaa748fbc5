# mistake: A subject with no marks is still in your table. It has no median to fill in, so remove the column.
# mistake.zh: 没有任何成绩的科目还留在你的表里。它没有中位数可填，应当删掉这一列。
# min-score: 50
# max-score: 90
import pandas as pd


def clean(marks):
    cleaned = marks.drop_duplicates()
    cleaned = cleaned.dropna(subset=['name'])
    cleaned = cleaned.fillna(cleaned.median(numeric_only=True))
    return cleaned
