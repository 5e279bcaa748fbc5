# fault: `f.readline()` discards the first sample as if it were a header
def loadDataSet(filename):
    dataMat = []
    with open(filename,'r') as f:
        f.readline()
        for line in f:
            curLine = line.strip().split('\t')
            fltLine = list(map(float,curLine)) #转成浮点数
            dataMat.append(fltLine)
    return dataMat
