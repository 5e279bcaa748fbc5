#encoding=utf8
import numpy as np


def mse_score(y_predict, y_test):
    '''
    The mean squared error. This one is given.
    '''
    return np.mean((y_predict - y_test) ** 2)


def r2_score(y_predict, y_test):
    '''
    input:
        y_predict(ndarray): the predicted values, shape (t,)
        y_test(ndarray): the true values, not all the same, shape (t,)
    output:
        r2(float): the coefficient of determination, at most 1
    '''
    #*********Begin*********#
    r2 = 1 - mse_score(y_predict, y_test) / mse_score(y_test.mean(), y_test)
    #*********End*********#
    return r2


class LinearRegression:
    '''
    Paste the two methods of your answer to linear/normal_equation into these blocks.
    '''

    def __init__(self):
        self.theta = None

    def fit_normal(self, train_data, train_label):
        '''
        Find the intercept and the weights, and keep them in self.theta.
        '''
        #*********Begin*********#
        design = np.column_stack([train_data, np.ones(len(train_data))])
        self.theta = np.linalg.solve(design.T @ design, design.T @ train_label)
        #*********End*********#
        return self

    def predict(self, test_data):
        '''
        Return one prediction for each row of test_data, shape (t,).
        '''
        #*********Begin*********#
        return test_data @ self.theta[:-1] + self.theta[-1]
        #*********End*********#
