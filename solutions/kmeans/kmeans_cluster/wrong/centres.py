# mistake: Your results are the three centres; return each sample's cluster number.
# mistake.zh: 你返回的是三个中心；应当返回每个样本的簇号。
# max-score: 0
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    return KMeans(n_clusters=3, random_state=0).fit(data).cluster_centers_
