# fault: keeps only two columns, `[float(lineArr[0]), float(lineArr[1])]`
def loadDataSet(filename):
    #*********Begin*********#
    dataMat = []
    fr = open(filename)
    for line in fr.readlines():
        lineArr = line.strip().split('\t')
        dataMat.append([float(lineArr[0]), float(lineArr[1])])
    #*********End*********#
    return dataMat
