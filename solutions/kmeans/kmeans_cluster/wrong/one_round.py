# mistake: Your results match a run that stops before it has settled; leave max_iter at its default.
# mistake.zh: 你的结果与尚未收敛就停止一致；max_iter 保持默认值即可。
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    return KMeans(n_clusters=3, max_iter=1).fit_predict(data)
