# mistake: Your results use only the first two features; pass all the columns to the model.
# mistake.zh: 你的结果只用到了前两个特征；应当把所有的列都交给模型。
# max-score: 70
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    return KMeans(n_clusters=3, random_state=0).fit_predict(data[:, :2])
