import csv


def loadDataSet(filename):
    with open(filename, newline='') as handle:
        reader = csv.reader(handle, delimiter='\t')
        next(reader)
        return [list(map(float, record)) for record in reader]
