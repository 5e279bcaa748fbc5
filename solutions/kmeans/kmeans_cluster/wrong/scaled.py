# mistake: Your results match clustering standardised features; here the features are used as they are.
# mistake.zh: 你的结果与先标准化再聚类一致；本关应直接使用给定的特征。
# max-score: 70
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    scaled = (data - data.mean(axis=0)) / data.std(axis=0)
    return KMeans(n_clusters=3, random_state=0).fit_predict(scaled)
