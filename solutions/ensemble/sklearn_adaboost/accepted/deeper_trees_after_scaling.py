from sklearn.ensemble import AdaBoostClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier


def ada_classifier(train_data, train_label, test_data):
    scaler = StandardScaler().fit(train_data)
    model = AdaBoostClassifier(DecisionTreeClassifier(max_depth=4), n_estimators=100, random_state=0)
    return model.fit(scaler.transform(train_data), train_label).predict(scaler.transform(test_data))
