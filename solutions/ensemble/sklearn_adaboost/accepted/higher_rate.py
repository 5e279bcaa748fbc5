from sklearn.ensemble import AdaBoostClassifier


def ada_classifier(X, y, queries):
    model = AdaBoostClassifier(n_estimators=42, learning_rate=1.2)
    model.fit(X, y)
    return model.predict(queries).tolist()
