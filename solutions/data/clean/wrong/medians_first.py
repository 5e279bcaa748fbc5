# mistake: Your medians still count the rows that are removed. Remove those first, and then take the medians.
# mistake.zh: 你算中位数时把该删的行也算进去了。应当先删行，再求中位数。
# max-score: 80
import pandas as pd


def clean(marks):
    cleaned = marks.drop_duplicates()
    cleaned = cleaned.dropna(subset=['name'])
    cleaned = cleaned.dropna(axis='columns', how='all')
    cleaned = cleaned.fillna(marks.median(numeric_only=True))
    return cleaned
