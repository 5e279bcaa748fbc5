title: {en: "Several classes: one against one", zh: 多分类：一对一（OvO）}
entry: OvO
call: |
  model = OvO()
  model.fit(train_datas, train_labels)
  {"predictions": model.predict(test_datas), "models": len(model.models)}
forbid: [sklearn]
limits: {seconds: 10}
samples:
  - name: {en: three classes, zh: 三个类别}
    args:
      train_datas: !array [[5.0, 1.0], [5.0, -1.0], [-3.0, 5.0], [-3.0, 3.0], [-3.0, -3.0], [-3.0, -5.0]]
      train_labels: !array [0, 0, 1, 1, 2, 2]
      test_datas: !array [[-3.0, 4.0], [5.0, 0.0], [-3.0, -4.0], [5.0, 1.0]]
    expect: {predictions: !array [1, 0, 2, 0], models: 3}
  - name: {en: "the classes 2, 5, 7 and 9", zh: 类别为 2、5、7、9}
    args:
      train_datas: !array [
        [4.0, 1.0], [1.0, 4.0], [-4.0, 1.0], [1.0, -4.0], [4.0, -1.0], [-1.0, 4.0], [-4.0, -1.0], [-1.0, -4.0]]
      train_labels: !array [2, 5, 7, 9, 2, 5, 7, 9]
      test_datas: !array [[4.0, 1.0], [0.0, -4.0], [-4.0, 0.0], [0.0, 4.0]]
    expect: {predictions: !array [2, 9, 7, 5], models: 6}
hints:
  - en: "`np.unique` gives the classes. Pair each one with those that come after it, so that no pair occurs twice."
    zh: 用 `np.unique` 找出所有类别。让每个类别只与排在它后面的类别配对，就不会重复。
  - en: For each pair, make a new `tiny_logistic_regression` and give it only the rows of those two classes, with their labels as they are.
    zh: 为每一对类别新建一个 `tiny_logistic_regression`，只把这两类的样本交给它，标签保持原样即可。
  - en: Stack the models' predictions into a table with one column for each test sample. The answer is the commonest label in each column.
    zh: 把各个模型的预测叠成一张表，每个测试样本占一列。每列中出现次数最多的标签就是答案。
