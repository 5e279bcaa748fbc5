# mistake: Your results match a single stump; boosting needs enough rounds, and a learning rate that is not tiny.
# mistake.zh: 你的结果与单个树桩一致；提升需要足够的轮数，学习率也不能太小。
# max-score: 15
from sklearn.ensemble import AdaBoostClassifier


def ada_classifier(train_data, train_label, test_data):
    model = AdaBoostClassifier(n_estimators=1).fit(train_data, train_label)
    return model.predict(test_data)
