#encoding=utf8


def loadDataSet(filename):
    '''
    输入:
        filename(str): 文本文件名；每行一个样本，各个数值之间用制表符分隔
    输出:
        dataMat(list): 每一行对应一个浮点数列表，形状为 (m, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return dataMat
