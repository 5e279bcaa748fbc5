#encoding=utf8
import pandas as pd


def clean(marks):
    '''
    输入:
        marks(DataFrame): 第一列是 'name'，之后每个科目一列数值
    输出:
        cleaned(DataFrame): 没有重复行、也没有缺失值的表
    '''
    #*********Begin*********#

    #*********End*********#
    return cleaned
