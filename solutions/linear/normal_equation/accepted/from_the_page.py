#encoding=utf8
import numpy as np


def mse_score(y_predict, y_test):
    '''
    input:
        y_predict(ndarray): the predicted values, shape (t,)
        y_test(ndarray): the true values, shape (t,)
    output:
        mse(float): the mean squared error
    '''
    #*********Begin*********#
    errors = y_predict - y_test
    mse = errors @ errors / len(errors)
    #*********End*********#
    return mse


class LinearRegression:
    def __init__(self):
        self.theta = None

    def fit_normal(self, train_data, train_label):
        '''
        Find the intercept and the weights, and keep them in self.theta.
        input:
            train_data(ndarray): the features, without a column of ones, shape (m, n)
            train_label(ndarray): the targets, shape (m,)
        '''
        #*********Begin*********#
        design = np.column_stack([train_data, np.ones(len(train_data))])
        self.theta = np.linalg.solve(design.T @ design, design.T @ train_label)
        #*********End*********#
        return self

    def predict(self, test_data):
        '''
        input:
            test_data(ndarray): the features of new samples, shape (t, n)
        output:
            the predicted values, shape (t,)
        '''
        #*********Begin*********#
        return test_data @ self.theta[:-1] + self.theta[-1]
        #*********End*********#
