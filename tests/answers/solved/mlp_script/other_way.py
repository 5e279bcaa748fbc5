import pandas as pd
from sklearn.neural_network import MLPClassifier
x, y, t = (pd.read_csv(f'./step2/{n}.csv').values for n in ('train_data', 'train_label', 'test_data'))
model = MLPClassifier(solver='lbfgs', hidden_layer_sizes=(30,)).fit(x, y.ravel())
pd.DataFrame({'result': model.predict(t)}).to_csv('./step2/result.csv')
