#encoding=utf8
import numpy as np


# Paste your two methods from the level kNNClassifier, or leave them empty if you do not use it.
class kNNClassifier(object):
    def __init__(self, k):
        '''
        input:
            k(int): how many neighbours vote
        '''
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        self.train_feature = feature
        self.train_label = label
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        labels = []
        for point in feature:
            distances = np.linalg.norm(self.train_feature - point, axis=1)
            voters = self.train_label[np.argsort(distances)[:self.k]]
            labels.append(np.bincount(voters).argmax())
        return np.array(labels)
        #*********End*********#


def choose_k(feature, label, folds, candidates):
    '''
    input:
        feature(ndarray): the features, shape (m, n)
        label(ndarray): the labels, shape (m,)
        folds(ndarray): each sample's fold, counting from 0, shape (m,)
        candidates(list): the values of k to try
    output:
        best_k(int): a candidate with the highest score
        scores(list): each candidate's mean accuracy over the folds, in the order given
    '''
    #*********Begin*********#
    scores = []
    for k in candidates:
        accuracies = []
        for fold in np.unique(folds):
            held_out = folds == fold
            model = kNNClassifier(k)
            model.fit(feature[~held_out], label[~held_out])
            accuracies.append(np.mean(model.predict(feature[held_out]) == label[held_out]))
        scores.append(np.mean(accuracies))
    best_k = candidates[np.argmax(scores)]
    #*********End*********#
    return best_k, scores
