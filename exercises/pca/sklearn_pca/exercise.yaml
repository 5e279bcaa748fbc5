title: {en: PCA with scikit-learn, zh: 用 scikit-learn 做 PCA 降维}
entry: sklearn_pca
tolerance: {relative: 0, absolute: 1e-4}
requires: [sklearn]
limits: {seconds: 5}
samples:
  - name: {en: one component, zh: 保留一个主成分}
    args:
      train_data: !array [[16.0, 28.0], [4.0, 12.0], [6.0, 23.0], [14.0, 17.0], [10.0, 20.0]]
      test_data: !array [[13.0, 24.0], [9.0, 27.0], [2.0, 26.0]]
      n_components: 1
    expect: !tuple
      - !array [[10.0], [-10.0], [0.0], [0.0], [0.0]]
      - !array [[5.0], [5.0], [0.0]]
      - !array [0.8]
  - name: {en: 90% of the variance, zh: 保留 90% 的方差}
    args:
      train_data: !array [[16.0, 28.0], [4.0, 12.0], [6.0, 23.0], [14.0, 17.0], [10.0, 20.0]]
      test_data: !array [[13.0, 24.0], [9.0, 27.0], [2.0, 26.0]]
      n_components: 0.9
    expect: !tuple
      - !array [[10.0, 0.0], [-10.0, 0.0], [0.0, -5.0], [0.0, 5.0], [0.0, 0.0]]
      - !array [[5.0, 0.0], [5.0, -5.0], [0.0, -10.0]]
      - !array [0.8, 0.2]
  - name: {en: six points near a line, zh: 一条直线附近的六个点}
    args:
      train_data: !array [[-1.0, -1.0], [-2.0, -1.0], [-3.0, -2.0], [1.0, 1.0], [2.0, 1.0], [3.0, 2.0]]
      test_data: !array [[0.0, 0.0], [2.0, 2.0]]
      n_components: 0.95
    expect: !tuple
      - !array [[-1.383406], [-2.221898], [-3.605304], [1.383406], [2.221898], [3.605304]]
      - !array [[0.0], [2.766812]]
      - !array [0.992443]
hints:
  - en: One `PCA` object does it all. It understands both kinds of `n_components`, so pass that on as it is.
    zh: 一个 `PCA` 对象就够了。两种 `n_components` 它都能处理，原样传入即可。
  - en: Anything with `fit` in its name learns new axes and forgets the old ones. Only the training data may go there.
    zh: 名字里带 `fit` 的方法都会重新学习坐标轴，并丢掉之前的结果，所以只能把训练数据传给它们。
  - en: Fit on `train_data`, transform both arrays, and read `explained_variance_ratio_`, which is an attribute, not a method.
    zh: 用 `train_data` 拟合，再分别变换两个数组，最后读取 `explained_variance_ratio_`。它是属性，不是方法。
