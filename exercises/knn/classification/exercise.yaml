title: {en: kNN with scikit-learn, zh: 使用 scikit-learn 进行 kNN 分类}
entry: classification
requires: [sklearn]
limits: {seconds: 10}  # room for a grid search
samples:
  - name: {en: two groups on a line, zh: 直线上的两组点}
    args:
      train_feature: !array [
        [1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0], [8.0], [9.0], [10.0], [11.0], [12.0],
        [31.0], [32.0], [33.0], [34.0], [35.0], [36.0], [37.0], [38.0], [39.0], [40.0], [41.0], [42.0]]
      train_label: !array [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      test_feature: !array [[4.2], [35.7], [14.0]]
    expect: !array [0, 1, 0]
  - name: {en: two groups in the plane, zh: 平面上的两组点}
    args:
      train_feature: !array [
        [0.0, 0.0], [0.0, 1.0], [0.0, 2.0], [1.0, 0.0], [1.0, 1.0], [1.0, 2.0],
        [2.0, 0.0], [2.0, 1.0], [2.0, 2.0], [3.0, 0.0], [3.0, 1.0], [3.0, 2.0],
        [6.0, 7.0], [6.0, 8.0], [6.0, 9.0], [7.0, 7.0], [7.0, 8.0], [7.0, 9.0],
        [8.0, 7.0], [8.0, 8.0], [8.0, 9.0], [9.0, 7.0], [9.0, 8.0], [9.0, 9.0]]
      train_label: !array [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
      test_feature: !array [[7.5, 8.5], [1.5, 0.5], [6.5, 6.0]]
    expect: !array [3, 8, 3]
hints:
  - en: There are three steps, as with the class that you wrote yourself. Make a classifier, fit it, and predict.
    zh: 和你自己写的那个类一样，分三步：创建分类器、训练、预测。
  - en: "`fit` takes the training features and their labels, and `predict` takes the whole of `test_feature` at once. The default parameters will do."
    zh: "`fit` 接收训练特征和标签，`predict` 可以一次接收整个 `test_feature`。使用默认参数即可。"
  - en: If you scale, fit one scaler on the training features, and transform both sets with it.
    zh: 如果要缩放特征，只用训练特征拟合一个缩放器，再用它变换两组数据。
