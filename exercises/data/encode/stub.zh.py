#encoding=utf8
import pandas as pd


def encode(train, test):
    '''
    输入:
        train(DataFrame): 训练表，各列的范围或取值由它决定
        test(DataFrame): 待转换的表，列与 train 相同
    输出:
        encoded(DataFrame): test 的每一行对应一行数值
    '''
    #*********Begin*********#

    #*********End*********#
    return encoded
