# mistake: Your results have up to 8 clusters, which is the default; ask for 3 with n_clusters.
# mistake.zh: 你的结果最多有 8 个簇，这是默认值；应当用 n_clusters 指定 3 个。
# max-score: 5
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    return KMeans(min(8, len(data))).fit_predict(data)
