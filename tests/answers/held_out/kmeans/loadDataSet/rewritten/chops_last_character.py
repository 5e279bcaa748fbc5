def loadDataSet(filename):
    dataMat = []
    fr = open(filename, 'r')
    text = fr.readline()
    while text != '':
        text = text[0:len(text) - 1]
        row = []
        for field in text.split('\t'):
            row.append(float(field))
        dataMat.append(row)
        text = fr.readline()
    fr.close()
    return dataMat
