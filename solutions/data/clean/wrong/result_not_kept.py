# mistake: Repeated rows are still in your table. A pandas method returns a new table, so keep what it returns.
# mistake.zh: 你的表里仍有重复的行。pandas 的方法返回的是一张新表，要把返回值存下来。
# max-score: 40
import pandas as pd


def clean(marks):
    marks.drop_duplicates()
    cleaned = marks.dropna(subset=['name'])
    cleaned = cleaned.dropna(axis='columns', how='all')
    cleaned = cleaned.fillna(cleaned.median(numeric_only=True))
    return cleaned
