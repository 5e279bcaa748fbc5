import numpy as np

def calc_DI(feature, pred):
    '''
    计算Dunn指数并返回
    :param feature: 待聚类数据的特征，类型为`ndarray`
    :param pred: 聚类后数据所对应的簇，类型为`ndarray`
    :return: Dunn指数
    '''
    #********* Begin *********#
    dmin = 1e7
    dmax = 0
    for i in range(len(feature)):
        for j in range(i + 1, len(feature)):
            d = np.sqrt(np.sum(np.square(feature[i] - feature[j])))
            if pred[i] != pred[j]:
                dmin = min(dmin, d)
            else:
                dmax = max(dmax, d)
    return dmin / dmax
    #********* End *********#
