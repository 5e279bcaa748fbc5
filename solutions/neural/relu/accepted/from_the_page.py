#encoding=utf8


def relu(x):
    '''
    input:
        x(float): one number
    output:
        out(float): the value of ReLU at x
    '''
    #*********Begin*********#
    out = (x + abs(x)) / 2
    #*********End*********#
    return out
