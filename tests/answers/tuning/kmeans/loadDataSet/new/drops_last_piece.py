# Splits at line breaks and drops the last piece, which is a sample if the file has no final break.
def loadDataSet(filename):
    lines = open(filename).read().split('\n')[:-1]
    return [[float(word) for word in line.split('\t')] for line in lines]
