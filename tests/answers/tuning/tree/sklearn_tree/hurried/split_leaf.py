# fault: It passes the leaf limit to the wrong setting, `min_samples_split=min_samples_leaf`.
#encoding=utf8
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    '''
    input:
        train_feature(ndarray): the training measurements, shape (m, n)
        train_label(ndarray): 0 for malignant and 1 for benign, shape (m,)
        test_feature(ndarray): the measurements to classify, shape (t, n)
        max_depth(int or None): the most splits from the root to a leaf; None for no limit
        min_samples_leaf(int): the fewest training samples in a leaf
    output:
        predict(ndarray): the predicted labels, shape (t,)
    '''
    #*********Begin*********#
    clf = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth,
                                 min_samples_split=min_samples_leaf, random_state=0)
    clf = clf.fit(train_feature, train_label)
    predict = clf.predict(test_feature)
    #*********End*********#
    return predict
