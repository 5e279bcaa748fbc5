title: {en: The k-means algorithm, zh: 动手实现 k 均值算法}
entry: kMeans
forbid: [sklearn, scipy.cluster]
limits: {seconds: 10}
samples:
  - name: {en: five points on a line, zh: 数轴上的五个点}
    args: {dataSet: !array [[1.0], [2.0], [6.0], [14.0], [18.0]], k: 2}
    expect: !tuple
      - !array [[3.0], [16.0]]
      - !array [[0, 2.0], [0, 1.0], [0, 3.0], [1, 2.0], [1, 2.0]]
      - !array [[1.0], [2.0]]
  - name: {en: stopped after one round, zh: 只迭代一轮}
    args: {dataSet: !array [[1.0], [2.0], [6.0], [14.0], [18.0]], k: 2, maxIter: 1}
    expect: !tuple
      - !array [[1.0], [10.0]]
      - !array [[0, 0.0], [1, 0.0], [1, 4.0], [1, 12.0], [1, 16.0]]
      - !array [[1.0], [2.0]]
  - name: {en: two pairs in the plane, zh: 平面上的两对点}
    args: {dataSet: !array [[0.0, 0.0], [6.0, 8.0], [20.0, 20.0], [26.0, 28.0]], k: 2}
    expect: !tuple
      - !array [[23.0, 24.0], [3.0, 4.0]]
      - !array [[1, 5.0], [1, 5.0], [0, 5.0], [0, 5.0]]
      - !array [[20.0, 20.0], [0.0, 0.0]]
  - name: {en: a cluster that can end up empty, zh: 可能出现空簇}
    args: {dataSet: !array [[1.0], [2.0], [14.0], [15.0], [16.0], [27.0]], k: 3}
    expect: !tuple
      - !array [[1.5], [8.0], [18.0]]
      - !array [[0, 0.5], [0, 0.5], [2, 4.0], [2, 3.0], [2, 2.0], [2, 9.0]]
      - !array [[1.0], [2.0], [27.0]]
hints:
  - en: Write one round first. Find every sample's nearest centre, and only then move the centres.
    zh: 先写好一轮：给所有样本都找到最近的中心之后，再去移动中心。
  - en: "`a = b` does not copy an array. Keep the starting centres with `.copy()`, and do the same if you compare the centres before and after a round."
    zh: "`a = b` 并不会复制数组。保存初始中心要用 `.copy()`；比较一轮前后的中心时也是如此。"
  - en: If `clusters` holds every sample's cluster, `dataSet[clusters == j]` is the samples of cluster j. Make sure that there are some before you take their mean along `axis=0`.
    zh: 若 `clusters` 存放各样本的簇号，`dataSet[clusters == j]` 就是第 j 簇的样本。先确认它不为空，再沿 `axis=0` 求均值。
