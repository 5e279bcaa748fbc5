#encoding=utf8
import pandas as pd


def clean(marks):
    '''
    input:
        marks(DataFrame): a column 'name', then a column of numbers for each subject
    output:
        cleaned(DataFrame): the table without repeated rows or missing values
    '''
    #*********Begin*********#
    cleaned = marks.drop_duplicates().dropna(subset=['name']).dropna(axis=1, how='all')
    cleaned = cleaned.fillna(cleaned.median(numeric_only=True))
    #*********End*********#
    return cleaned
