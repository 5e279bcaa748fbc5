title: {en: Better starts with k-means++, zh: 用 k-means++ 选取初始中心}
entry: [kmeans_pp, next_centre_probabilities, roulette]
forbid: [sklearn, scipy.cluster]
tolerance: {relative: 1e-6, absolute: 1e-6}
samples:
  - name: {en: chances after one centre, zh: 已有一个中心时的概率}
    call: next_centre_probabilities(dataSet, centroids)
    args:
      dataSet: &points !array [
        [3.0, 4.0], [4.0, 4.0], [3.0, 3.0], [4.0, 3.0], [0.0, 2.0], [1.0, 2.0], [0.0, 1.0], [1.0, 1.0]]
      centroids: !array [[1.0, 2.0]]
    expect: !array [0.2, 0.325, 0.125, 0.25, 0.025, 0.0, 0.05, 0.025]
  - name: {en: chances after two centres, zh: 已有两个中心时的概率}
    call: next_centre_probabilities(dataSet, centroids)
    args: {dataSet: *points, centroids: !array [[1.0, 2.0], [4.0, 4.0]]}
    expect: !array [0.125, 0.0, 0.25, 0.125, 0.125, 0.0, 0.25, 0.125]
  - name: {en: five spins of the wheel, zh: 转五次轮盘}
    call: &spin "[roulette(probabilities.copy(), r) for r in spins]"
    args:
      probabilities: !array [0.2, 0.325, 0.125, 0.25, 0.025, 0.0, 0.05, 0.025]
      spins: [0.1, 0.3, 0.85, 0.95, 0.99]
    expect: [0, 1, 3, 6, 7]
  - name: {en: on the edge of an interval, zh: 恰好落在区间端点上}
    call: *spin
    args: {probabilities: !array [0.0, 0.5, 0.0, 0.25, 0.25], spins: [0.0, 0.5, 0.75]}
    expect: [1, 3, 4]
  - name: {en: three centres, zh: 选出三个中心}
    args: {dataSet: *points, first: 5, spins: !array [0.3, 0.7]}
    expect: !array [[1.0, 2.0], [4.0, 4.0], [0.0, 1.0]]
hints:
  - en: For each sample, work out the squared distance to every centre and keep the smallest. Then divide all of these by their total.
    zh: 对每个样本，算出它到各个中心的距离的平方，留下最小的一个；再把这些值都除以它们的总和。
  - en: The wheel stops at the first sample whose running sum is greater than `r`. Being equal is not enough.
    zh: 轮盘停在第一个累加和大于 `r` 的样本上，仅仅相等是不够的。
  - en: In `kmeans_pp`, keep a list of the rows chosen so far. For each spin, work out the probabilities again from all of those rows.
    zh: 在 `kmeans_pp` 中用列表记下已选的行。每转一次轮盘之前，都要根据所有已选的中心重新计算概率。
