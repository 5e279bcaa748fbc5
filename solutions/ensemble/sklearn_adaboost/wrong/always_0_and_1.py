# mistake: Your results are always 0 or 1; return the labels that the training data has.
# mistake.zh: 你的结果总是 0 或 1；应当返回训练数据中原有的标签。
# min-score: 50
# max-score: 90
from sklearn.ensemble import AdaBoostClassifier


def ada_classifier(train_data, train_label, test_data):
    model = AdaBoostClassifier(n_estimators=20).fit(train_data, train_label)
    return (model.decision_function(test_data) > 0).astype(int)
