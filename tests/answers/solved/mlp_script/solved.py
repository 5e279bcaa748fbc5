#encoding=utf8
import os
import pandas as pd
from sklearn.neural_network import MLPClassifier
if os.path.exists('./step2/result.csv'):
    os.remove('./step2/result.csv')
#********* Begin *********#
train_data = pd.read_csv('./step2/train_data.csv')
train_label = pd.read_csv('./step2/train_label.csv')['target']
test_data = pd.read_csv('./step2/test_data.csv')
mlp = MLPClassifier(solver='lbfgs', max_iter=500, alpha=1e-3, hidden_layer_sizes=(10, 5))
mlp.fit(train_data, train_label)
pd.DataFrame({'result': mlp.predict(test_data)}).to_csv('./step2/result.csv', index=False)
#********* End *********#
