# Skips a line that it has already seen, although samples may repeat.
def loadDataSet(filename):
    dataMat = []
    for line in open(filename):
        sample = list(map(float, line.split()))
        if sample not in dataMat:
            dataMat.append(sample)
    return dataMat
