#encoding=utf8
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier


def ada_classifier(train_data, train_label, test_data):
    '''
    input:
        train_data(ndarray): the training features, shape (m, n)
        train_label(ndarray): the training labels, shape (m,)
        test_data(ndarray): the features to classify, shape (t, n)
    output:
        predict(ndarray): the predicted labels, shape (t,)
    '''
    #*********Begin*********#
    model = AdaBoostClassifier(DecisionTreeClassifier(max_depth=2), n_estimators=120, learning_rate=0.7)
    predict = model.fit(train_data, train_label).predict(test_data)
    #*********End*********#
    return predict
