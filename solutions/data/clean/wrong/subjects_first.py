# mistake: Your results look for empty subjects too early. A subject can lose its last mark when the rows without a name go.
# mistake.zh: 你的结果像是过早地检查了空科目。删掉没有姓名的行之后，某个科目可能才变得一个成绩也没有。
# min-score: 50
# max-score: 90
import pandas as pd


def clean(marks):
    '''
    input:
        marks(DataFrame): a column 'name', then a column of numbers for each subject
    output:
        cleaned(DataFrame): the table without repeated rows or missing values
    '''
    #*********Begin*********#
    cleaned = marks.dropna(axis=1, how='all').drop_duplicates().dropna(subset=['name'])
    cleaned = cleaned.fillna(cleaned.median(numeric_only=True))
    #*********End*********#
    return cleaned
