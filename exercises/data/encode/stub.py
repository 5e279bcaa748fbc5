#encoding=utf8
import pandas as pd


def encode(train, test):
    '''
    input:
        train(DataFrame): the table to learn each column's range or values from
        test(DataFrame): the table to encode, with the same columns
    output:
        encoded(DataFrame): a row of numbers for each row of test
    '''
    #*********Begin*********#

    #*********End*********#
    return encoded
