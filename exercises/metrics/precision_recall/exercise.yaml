title: {en: Precision and recall, zh: 精确率与召回率}
entry: [precision_score, recall_score]
call: precision_score(y_true.copy(), y_predict.copy()), recall_score(y_true, y_predict)
forbid: [sklearn]
tolerance: {relative: 0, absolute: 1.0e-4}
samples:
  - name: {en: precision of ten messages, zh: 十封邮件的精确率}
    call: precision_score(y_true, y_predict)
    args: &ten
      y_true: !array [1, 0, 0, 1, 1, 0, 0, 0, 1, 0]
      y_predict: !array [1, 0, 1, 1, 0, 0, 1, 0, 1, 0]
    expect: 0.6
  - name: {en: recall of ten messages, zh: 十封邮件的召回率}
    call: recall_score(y_true, y_predict)
    args: *ten
    expect: 0.75
  - name: {en: a cautious filter, zh: 谨慎的过滤器}
    args: {y_true: !array [1, 1, 0, 1, 1], y_predict: !array [0, 1, 0, 0, 0]}
    expect: !tuple [1.0, 0.25]
hints:
  - en: Both scores have the same numerator, the number of samples for which truth and prediction are both 1.
    zh: 两个指标的分子相同，都是真实标签和预测标签同为 1 的样本数。
  - en: Summing an array of True and False counts the Trues. Join two conditions with `&`, and put each in brackets.
    zh: 对布尔数组求和，就得到其中 True 的个数。两个条件用 `&` 连接，并且各自加上括号。
  - en: TP + FP is the number of ones in `y_predict`, and TP + FN is the number of ones in `y_true`.
    zh: TP + FP 就是 `y_predict` 中 1 的个数，TP + FN 就是 `y_true` 中 1 的个数。
