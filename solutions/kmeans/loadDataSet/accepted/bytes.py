def loadDataSet(filename):
    with open(filename, 'rb') as f:
        return [list(map(float, raw.decode('utf-8').strip().split('\t'))) for raw in f.readlines()]
