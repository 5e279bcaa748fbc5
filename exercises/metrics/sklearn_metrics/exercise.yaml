title: {en: Scoring a classifier with scikit-learn, zh: 用 scikit-learn 评估分类器}
entry: classification_performance
requires: [sklearn]
tolerance: {relative: 0, absolute: 1.0e-4}
limits: {seconds: 5}
samples:
  - name: {en: ten messages, zh: 十封邮件}
    args:
      y_true: &truth !array [1, 0, 0, 1, 1, 0, 0, 0, 1, 0]
      y_pred: !array [1, 0, 1, 1, 0, 0, 1, 0, 1, 0]
      y_prob: &scores !array [0.9, 0.1, 0.7, 0.8, 0.4, 0.2, 0.55, 0.3, 0.6, 0.45]
    expect: !tuple [0.7, 0.6, 0.75, 0.666667, 0.833333]
  - name: {en: a stricter threshold, zh: 更严格的阈值}
    args:
      y_true: *truth
      y_pred: !array [1, 0, 0, 1, 0, 0, 0, 0, 0, 0]
      y_prob: *scores
    expect: !tuple [0.8, 1.0, 0.5, 0.666667, 0.833333]
hints:
  - en: All five functions are in `sklearn.metrics`, and their default settings are the ones you need.
    zh: 五个函数都在 `sklearn.metrics` 中，使用默认设置即可。
  - en: The true labels always come first. With the arguments the other way round, precision and recall trade places.
    zh: 第一个参数总是真实标签。如果把两个参数写反，精确率和召回率就会互换。
  - en: Four of the functions take `y_pred`. Only `roc_auc_score` takes `y_prob`.
    zh: 有四个函数用的是 `y_pred`，只有 `roc_auc_score` 用 `y_prob`。
