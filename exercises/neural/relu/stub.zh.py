#encoding=utf8


def relu(x):
    '''
    输入:
        x(float): 一个数
    输出:
        out(float): ReLU 在 x 处的值
    '''
    #*********Begin*********#

    #*********End*********#
    return out
