# mistake: Your title holds {k} itself, not the number; a string needs an f before its quote to fill that in.
# mistake.zh: 你的标题里是 {k} 本身，而不是数字；字符串的引号前要加 f，才会代入变量的值。
# min-score: 50
# max-score: 90
import matplotlib.pyplot as plt


def plot_clusters(dataSet, centroids, clusterAssment):
    clusters = clusterAssment[:, 0].astype(int)
    plt.scatter(dataSet[:, 0], dataSet[:, 1], c=clusters)
    plt.scatter(centroids[:, 0], centroids[:, 1], color='red', marker='+')
    k = len(centroids)
    plt.title('kmeans with k={k}')
