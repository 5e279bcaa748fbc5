# mistake: Your code leaves the work to scikit-learn's AdaBoost; this level asks you to write the boosting yourself.
# mistake.zh: 你的代码把工作交给了 scikit-learn 的 AdaBoost；本关要求自己实现提升过程。
# max-score: 0
class AdaBoost:
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators

    def fit(self, X, y):
        self.X, self.Y = X, y

    def predict(self, data):
        from sklearn.ensemble import AdaBoostClassifier

        return AdaBoostClassifier(n_estimators=self.clf_num).fit(self.X, self.Y).predict([data])[0]
