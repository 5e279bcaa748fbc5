import numpy as np

def AGNES(feature, k):
    '''
    假设数据集为`[1, 2], [10, 11], [1, 3]]，那么聚类结果可能为`[[1, 2], [1, 3]], [[10, 11]]]
    :param feature:训练数据集所有特征组成的ndarray
    :param k:表示想要将数据聚成`k`类，类型为`int`
    :return:聚类结果。聚类结果为list
    '''
    #********* Begin *********#
    clusters = [[i] for i in range(len(feature))]
    D = np.sqrt(((feature[:, None] - feature[None]) ** 2).sum(-1))
    q = len(clusters)
    while q > k:
        m, x, y = float('inf'), 0, 0
        for i in range(q):
            for j in range(q):
                if i != j and D[np.ix_(clusters[i], clusters[j])].max() < m:
                    m, x, y = D[np.ix_(clusters[i], clusters[j])].max(), i, j
        clusters[x] = clusters[x] + clusters[y]
        del clusters[y]
        q -= 1
    return [feature[c].tolist() for c in clusters]
    #********* End *********#
