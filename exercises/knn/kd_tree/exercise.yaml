title: {en: Searching with a KD tree, zh: KD 树的构建与搜索}
entry: [build_tree, nearest]
call: build_tree(points)
forbid: [sklearn, scipy.spatial.KDTree, scipy.spatial.cKDTree]
samples:
  - name: {en: building from six points, zh: 用六个点建树}
    args: {points: !array [[2.0, 3.0], [5.0, 4.0], [9.0, 6.0], [4.0, 7.0], [8.0, 1.0], [7.0, 2.0]]}
    expect: &tree
      point: [7.0, 2.0]
      axis: 0
      left:
        point: [5.0, 4.0]
        axis: 1
        left: {point: [2.0, 3.0], axis: 0, left: null, right: null}
        right: {point: [4.0, 7.0], axis: 0, left: null, right: null}
      right:
        point: [9.0, 6.0]
        axis: 1
        left: {point: [8.0, 1.0], axis: 0, left: null, right: null}
        right: null
  - name: {en: two searches, zh: 两次搜索}
    args: {tree: *tree, queries: !array [[2.0, 4.5], [8.5, 1.0]]}
    call: "[nearest(tree, query) for query in queries]"
    expect:
      - !tuple [[2.0, 3.0], [[7.0, 2.0], [5.0, 4.0], [4.0, 7.0], [2.0, 3.0]]]
      - !tuple [[8.0, 1.0], [[7.0, 2.0], [9.0, 6.0], [8.0, 1.0]]]
hints:
  - en: To build, sort the rows by one column and split them by position, not by value. Then equal values cannot get lost or unbalance the tree.
    zh: 建树时先按某一列给各行排序，再按位置而不是按数值切分。这样即使有相等的值，也不会丢点或失去平衡。
  - en: To search, write a recursive helper that takes a node and the best point so far, and returns the best point. For `None` it has nothing to do.
    zh: 搜索时写一个递归的辅助函数：传入结点和目前最近的点，返回更新后的最近点。结点为 `None` 时直接返回。
  - en: Decide about the far side only after the near side is done, using the best distance as it is then. Compare a distance with a distance, or a square with a square.
    zh: 搜完近侧之后，再用那时的最近距离决定是否进入远侧。距离要和距离比，平方要和平方比。
