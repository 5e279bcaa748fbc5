title: {en: Choosing k by cross-validation, zh: 用交叉验证选择 k}
entry: choose_k
forbid: [sklearn, scipy.spatial.KDTree, scipy.spatial.cKDTree]
samples:
  - name: {en: one stray label, zh: 一个异常的标签}
    args:
      feature: !array [[0.0], [1.0], [3.0], [4.0], [10.0], [12.0], [15.0]]
      label: !array [0, 0, 1, 0, 1, 1, 1]
      folds: !array [0, 1, 1, 2, 0, 1, 2]
      candidates: [1, 3]
    expect: !tuple [3, [0.7222222, 0.8888889]]
  - name: {en: a small class is outvoted, zh: 小类别寡不敌众}
    args:
      feature: !array [[0.0, 0.0], [0.0, 1.0], [2.0, 0.0], [2.0, 1.0], [8.0, 8.0], [9.0, 8.0]]
      label: !array [2, 2, 2, 2, 5, 5]
      folds: !array [0, 1, 0, 1, 0, 1]
      candidates: [3, 1]
    expect: !tuple [1, [0.6666667, 1.0]]
hints:
  - en: Begin with one k and one fold. `folds == f` is a mask of the rows to hold out, and `~` turns it into the rows to train on.
    zh: 先只考虑一个 k 和一折。`folds == f` 是留作验证的那些行的掩码，用 `~` 取反就得到用于训练的行。
  - en: If k = 1 always scores 1.0, the held-out samples are still in the training set, and each is finding itself.
    zh: 如果 k = 1 的得分总是 1.0，说明验证样本还留在训练集里，每个样本都找到了它自己。
  - en: Loop over the candidates, and inside that over the folds. Average the folds' accuracies. The position of the highest score is an index into `candidates`, not yet a k.
    zh: 外层遍历候选值，内层遍历各折，再对各折的准确率取平均。最高分所在的位置只是 `candidates` 的下标，还不是 k。
