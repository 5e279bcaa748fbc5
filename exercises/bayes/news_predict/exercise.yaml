title: {en: Sorting news by topic, zh: 用 scikit-learn 进行新闻文本分类}
entry: news_predict
requires: [sklearn]
check: {name: accuracy, at_least: 0.9}
limits: {seconds: 10}  # room for a grid search
samples:
  - name: {en: sport or finance, zh: 体育还是财经}
    args:
      train_sample: [goal goal match, coach match goal, coach coach match, bank profit bank, tax profit bank, tax tax profit]
      train_label: !array [0, 0, 0, 1, 1, 1]
      test_sample: [profit tax, goal coach, bank goal match coach]
    expect: !array [1, 0, 0]
  - name: {en: three topics and a new word, zh: 三个主题和一个新词}
    args:
      train_sample: [the rocket in orbit, the doctor and nurse, the singer and band, orbit of the rocket, nurse to the doctor, band of the singer]
      train_label: !array [7, 2, 5, 7, 2, 5]
      test_sample: [the famous singer, rocket in orbit, the famous doctor]
    expect: !array [5, 7, 2]
hints:
  - en: There are three stages, from texts to counts, from counts to tf-idf, and from tf-idf to labels. The test texts go through the same three objects.
    zh: 一共三步：文本变成词频，词频变成 tf-idf，再由 tf-idf 得到标签。测试文本也要依次经过同样的三个对象。
  - en: If the classifier complains about the number of features, the two tables were made with different vocabularies.
    zh: 如果分类器报错说特征个数不对，说明两张表用的不是同一个词表。
  - en: Call `fit_transform` on the training texts, and only `transform` on the test texts. `make_pipeline` from `sklearn.pipeline` can do that for you.
    zh: 对训练文本调用 `fit_transform`，对测试文本只调用 `transform`。也可以交给 `sklearn.pipeline` 中的 `make_pipeline` 来做。
