#encoding=utf8


def loadDataSet(filename):
    '''
    input:
        filename(str): the name of a text file with one sample per line, its values separated by tabs
    output:
        dataMat(list): one list of floats for each line, shape (m, n)
    '''
    #*********Begin*********#

    #*********End*********#
    return dataMat
