#encoding=utf8


def loadDataSet(filename):
    '''
    input:
        filename(str): the name of a text file with one sample per line, its values separated by tabs
    output:
        dataMat(list): one list of floats for each line, shape (m, n)
    '''
    #*********Begin*********#
    dataMat = []
    with open(filename) as file:
        for line in file:
            dataMat.append([float(field) for field in line.split('\t')])
    #*********End*********#
    return dataMat
