#encoding=utf8
import numpy as np
def mse_score(y_predict,y_test):
    '''
    input:y_predict(ndarray):预测值
          y_test(ndarray):真实值
    ouput:mse(float):mse损失函数值
    '''
    #********* Begin *********#
    mse = np.sum((y_predict-y_test)**2)/len(y_test)
    #********* End *********#
    return mse
class LinearRegression :
    def __init__(self):
        self.theta = None
    def fit_normal(self,train_data,train_label):
        #********* Begin *********#
        X = np.mat(np.column_stack((train_data,np.ones(train_data.shape[0]))))
        self.theta = (X.T*X).I*X.T*np.mat(train_label).T
        #********* End *********#
        return self.theta
    def predict(self,test_data):
        #********* Begin *********#
        X = np.mat(np.column_stack((test_data,np.ones(test_data.shape[0]))))
        return np.array(X*self.theta).flatten()
        #********* End *********#
