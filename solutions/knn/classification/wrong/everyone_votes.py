# mistake: Your results are the largest class every time, as when k is the size of the training set; use a small k.
# mistake.zh: 你的结果总是样本最多的那个类别，像是把 k 取成了训练样本的个数；k 应当取得小一些。
# max-score: 5
from sklearn.neighbors import KNeighborsClassifier


def classification(train_feature, train_label, test_feature):
    model = KNeighborsClassifier(len(train_label)).fit(train_feature, train_label)
    return model.predict(test_feature)
