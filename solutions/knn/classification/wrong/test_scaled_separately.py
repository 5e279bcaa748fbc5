# mistake: Your results match scaling the test samples by their own mean and deviation; transform them with the scaler fitted on the training samples.
# mistake.zh: 你的结果像是用测试样本自己的均值和标准差做了缩放；应当用在训练样本上拟合好的缩放器来变换它们。
# min-score: 50
# max-score: 90
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    scaler = StandardScaler()
    model = KNeighborsClassifier().fit(scaler.fit_transform(train_feature), train_label)
    return model.predict(scaler.fit_transform(test_feature))
