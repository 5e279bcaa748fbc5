# mistake: Your results match scaling the training samples but not the test samples; transform both.
# mistake.zh: 你的结果像是只缩放了训练样本，没有缩放测试样本；两者都要变换。
# max-score: 10
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    model = KNeighborsClassifier().fit(StandardScaler().fit_transform(train_feature), train_label)
    return model.predict(test_feature)
