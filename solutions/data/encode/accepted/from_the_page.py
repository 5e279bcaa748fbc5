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
    encoded = pd.DataFrame(index=test.index)
    for column in train.columns:
        if pd.api.types.is_numeric_dtype(train[column]):
            low, high = train[column].min(), train[column].max()
            encoded[column] = (test[column] - low) / (high - low) if high > low else 0
        else:
            for value in train[column].unique():
                encoded[f'{column}_{value}'] = test[column] == value
    #*********End*********#
    return encoded
