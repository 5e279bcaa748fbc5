import numpy as np


def load(name):
    return np.loadtxt('step3/' + name + '.csv', delimiter=',', skiprows=1)


def with_ones(x):
    return np.column_stack([np.ones(len(x)), x])


if __name__ == '__main__':
    x = with_ones(load('train_data'))
    theta = np.linalg.inv(x.T @ x) @ x.T @ load('train_label')
    np.savetxt('step3/result.csv', with_ones(load('test_data')) @ theta, header='result')
