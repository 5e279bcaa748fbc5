title: {en: AdaBoost with scikit-learn, zh: 使用 scikit-learn 的 AdaBoost}
entry: ada_classifier
requires: [sklearn]
check: {name: accuracy, at_least: 0.95}
limits: {seconds: 10}  # room for many more rounds than are needed
samples:
  - name: {en: ten points on a line, zh: 直线上的十个点}
    args:
      train_data: !array [[1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0], [8.0], [9.0], [10.0]]
      train_label: !array [1, 1, 0, 0, 0, 1, 1, 1, 1, 0]
      test_data: !array [[1.4], [4.2], [7.5], [10.3]]
    expect: !array [1, 0, 1, 0]
  - name: {en: one stump is enough, zh: 一个树桩就够了}
    args:
      train_data: !array [[1.0, 5.0], [2.0, 9.0], [3.0, 7.0], [7.0, 6.0], [8.0, 9.0], [9.0, 5.0]]
      train_label: !array [4, 4, 4, 2, 2, 2]
      test_data: !array [[8.5, 7.0], [1.5, 6.0], [2.5, 8.0]]
    expect: !array [2, 4, 4]
hints:
  - en: As with every scikit-learn model, make it, fit it to the training data, and let it predict.
    zh: 和 scikit-learn 的其他模型一样，先创建模型，再用训练数据训练，最后预测。
  - en: The defaults are good enough. If your accuracy is low, see whether you asked for very few rounds, or a tiny learning rate.
    zh: 使用默认参数就够了。如果准确率偏低，看看是不是轮数太少，或者学习率太小。
  - en: "`predict` takes the whole of `test_data`, and gives back the labels as they were in `train_label`. Nothing needs to be scaled or recoded."
    zh: "`predict` 可以一次接收整个 `test_data`，返回的就是 `train_label` 中原有的标签，不需要任何缩放或转换。"
