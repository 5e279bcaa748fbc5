title: {en: A naive Bayes classifier, zh: 动手实现朴素贝叶斯分类器}
entry: NaiveBayesClassifier
call: |
  model = NaiveBayesClassifier()
  model.fit(feature, label)
  model.predict(test_feature)
forbid: [sklearn]
samples:
  - name: {en: a sneezing builder, zh: 打喷嚏的建筑工人}
    args:
      feature: !array [[0, 0], [0, 1], [1, 2], [1, 2], [0, 3], [1, 3]]
      label: !array [0, 1, 2, 0, 0, 2]
      test_feature: !array [[0, 2]]
    expect: !array [0]
  - name: {en: three more patients, zh: 又来了三位病人}
    args:
      feature: !array [[0, 0], [0, 1], [1, 2], [1, 2], [0, 3], [1, 3]]
      label: !array [0, 1, 2, 0, 0, 2]
      test_feature: !array [[1, 2], [0, 1], [1, 0]]
    expect: !array [2, 1, 0]
  - name: {en: the prior decides, zh: 先验概率决定结果}
    args:
      feature: !array [[5], [5], [5], [2], [2], [9], [9], [9]]
      label: !array [7, 3, 7, 7, 7, 3, 3, 7]
      test_feature: !array [[5], [9], [2]]
    expect: !array [7, 3, 7]
hints:
  - en: "Take one class at a time. `feature[label == c]` is the table of its rows, and all that you need to know about the class can be counted there."
    zh: "一次处理一个类别。`feature[label == c]` 是该类别的全部样本，所需的数都可以从中统计出来。"
  - en: Count each column separately, and divide by the size of the class, not of the whole table. What should a lookup give for a value that this class never has?
    zh: 每一列分开统计，除以该类别的样本数，而不是样本总数。想一想，某个取值在该类别中从未出现时，查表应当得到什么？
  - en: "For each test row and each class, start from the prior and multiply by one probability for each column, using `.get(value, 0)`. Keep the label with the largest product."
    zh: "对每个测试样本和每个类别，从先验概率开始，逐列乘上条件概率（用 `.get(取值, 0)` 查表），最后取乘积最大的标签。"
