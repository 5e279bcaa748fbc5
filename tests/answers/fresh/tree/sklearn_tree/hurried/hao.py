# fault: `DecisionTreeClassifier(max_depth=max_depth,min_samples_leaf=min_samples_leaf,random_state=0)` leaves out criterion='entropy'
from sklearn.tree import DecisionTreeClassifier
def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    #*********Begin*********#
    clf=DecisionTreeClassifier(max_depth=max_depth,min_samples_leaf=min_samples_leaf,random_state=0)
    clf.fit(train_feature,train_label)
    predict=clf.predict(test_feature)
    #*********End*********#
    return predict
