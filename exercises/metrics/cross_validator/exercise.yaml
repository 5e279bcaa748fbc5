title: {en: k-fold cross-validation, zh: k 折交叉验证}
kind: pytest
callbacks: true  # the tests pass `evaluate` a classifier of their own
forbid: [sklearn]
hints:
  - en: Write `split` first. Work out each fold's size, and then where it starts and stops.
    zh: 先写 `split`：算出每一折的大小，再确定它从哪里开始、到哪里结束。
  - en: Every fold has `n_samples // n_folds` samples, and the first `n_samples % n_folds` folds have one more. The training rows are all those before and after the fold.
    zh: 每一折都有 `n_samples // n_folds` 个样本，前 `n_samples % n_folds` 折再多一个。这一折之前和之后的所有行都用于训练。
  - en: In `evaluate`, loop over `self.split(len(label))`. `feature[train]` picks rows by their numbers, and the mean of `predicted == label[test]` is the accuracy.
    zh: 在 `evaluate` 中遍历 `self.split(len(label))`。`feature[train]` 能按行号取出若干行，`predicted == label[test]` 的平均值就是准确率。
