# mistake: Your results number the rows in three equal runs; the rows are in no special order, so let the model find the clusters.
# mistake.zh: 你的结果只是按行的顺序三等分；样本的顺序是打乱的，应当让模型来找出各个簇。
# max-score: 5
def kmeans_cluster(data):
    return [3 * row // len(data) for row in range(len(data))]
