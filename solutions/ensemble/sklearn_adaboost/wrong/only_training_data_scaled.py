# mistake: Your results match scaling the training data but not the test data; stumps need no scaling at all.
# mistake.zh: 你的结果像是只缩放了训练数据，而没有缩放测试数据；其实树桩根本不需要缩放。
# max-score: 15
from sklearn.ensemble import AdaBoostClassifier


def ada_classifier(train_data, train_label, test_data):
    train_data = (train_data - train_data.mean(axis=0)) / train_data.std(axis=0)
    model = AdaBoostClassifier(n_estimators=5).fit(train_data, train_label)
    return model.predict(test_data)
