# mistake: Your results are probabilities; return the labels themselves.
# mistake.zh: 你返回的是概率；应当返回标签本身。
# max-score: 0
from sklearn.ensemble import AdaBoostClassifier


def ada_classifier(train_data, train_label, test_data):
    model = AdaBoostClassifier(n_estimators=5).fit(train_data, train_label)
    return model.predict_proba(test_data)[:, 1]
