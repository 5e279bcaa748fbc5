# mistake: Your results are averages of the neighbours' labels, as a regressor gives; labels are voted on, by a classifier.
# mistake.zh: 你的结果是近邻标签的平均值，这是回归器的做法；类别标签应当由分类器投票决定。
# max-score: 30
from sklearn.neighbors import KNeighborsRegressor


def classification(train_feature, train_label, test_feature):
    return KNeighborsRegressor().fit(train_feature, train_label).predict(test_feature)
