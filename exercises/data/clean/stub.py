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

    #*********End*********#
    return cleaned
