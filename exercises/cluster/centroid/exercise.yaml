title: {en: The centre of a cluster, zh: 簇的质心}
entry: [distance, cal_Cmass, sorted_list]
forbid: [sklearn, scipy.spatial.distance.minkowski, scipy.spatial.minkowski_distance]
samples:
  - name: {en: Manhattan distance, zh: 曼哈顿距离}
    args: {x: !array [1.0, 5.0], y: !array [4.0, 1.0]}
    call: distance(x, y, 1)
    expect: 7.0
  - name: {en: Euclidean distance, zh: 欧氏距离}
    args: {x: !array [1.0, 5.0], y: !array [4.0, 1.0]}
    call: distance(x, y)
    expect: 5.0
  - name: {en: the centroid of three samples, zh: 三个样本的质心}
    args: {data: !array [[7.0, 9.0], [1.0, 5.0], [4.0, 1.0]]}
    call: np.ravel(cal_Cmass(data))
    expect: !array [4.0, 5.0]
  - name: {en: their distances to it, zh: 它们到质心的距离}
    args: {data: !array [[7.0, 9.0], [1.0, 5.0], [4.0, 1.0]]}
    call: sorted_list(data, cal_Cmass(data.copy()))
    expect: [3.0, 4.0, 5.0]
hints:
  - en: Write the functions in order. `sorted_list` can call your `distance` once for each row.
    zh: 按顺序完成三个函数。`sorted_list` 可以对每一行调用一次你写的 `distance`。
  - en: If p = 2 works and p = 1 does not, positive and negative differences are cancelling out.
    zh: 如果 p = 2 时正确而 p = 1 时不对，多半是正负差值互相抵消了。
  - en: The centroid has one number for each column, so take the mean along `axis=0`. `sorted(a)` returns a new list, but `a.sort()` returns `None`.
    zh: 质心的每个分量对应一列，所以要沿 `axis=0` 求均值。`sorted(a)` 返回新的列表，而 `a.sort()` 返回的是 `None`。
