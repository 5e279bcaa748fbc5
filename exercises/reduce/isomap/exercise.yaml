title: {en: Isomap, zh: 等度量映射（Isomap）}
entry: isomap
check: up-to-sign
tolerance: {relative: 0, absolute: 1e-4}
forbid: [sklearn]
# Each sample has one result, whether or not k counts the sample itself.
samples:
  - name: {en: straightening a corner, zh: 把拐角拉直}
    args:
      data: !array [[0.0, 0.0], [4.0, 0.0], [9.0, 0.0], [9.0, 6.0], [9.0, 13.0]]
      d: 1
      k: 2
    expect: !array [[-10.0], [-6.0], [-1.0], [5.0], [12.0]]
  - name: {en: "a zigzag, out of order", zh: 顺序打乱的折线}
    args:
      data: !array [[21.0, 12.0], [0.0, 0.0], [50.0, 25.0], [21.0, 0.0], [35.0, 25.0], [10.0, 0.0], [21.0, 25.0]]
      d: 1
      k: 2
    expect: !array [[-2.0], [-35.0], [40.0], [-14.0], [25.0], [-25.0], [11.0]]
  - name: {en: a flat shape stays as it is, zh: 平面图形保持原样}
    args:
      data: !array [[-4.0, 0.0], [6.0, 0.0], [-2.0, 0.0], [0.0, 3.0], [0.0, -3.0]]
      d: 2
      k: 4
    expect: !array [[-4.0, 0.0], [6.0, 0.0], [-2.0, 0.0], [0.0, 3.0], [0.0, -3.0]]
hints:
  - en: Build an m × m table with 0 on the diagonal, the distance where two samples are joined, and `Max` elsewhere. It must be symmetric.
    zh: 先建一张 m × m 的表：对角线是 0，相连的两个样本填它们的距离，其余填 `Max`。这张表必须是对称的。
  - en: Add up plain distances along the paths, not squared ones. After the shortest paths are found, no `Max` should be left.
    zh: 沿路径相加的是距离本身，而不是距离的平方。求完最短路径后，表中不应再有 `Max`。
  - en: In Floyd's algorithm the loop over the stop in between is the outermost. Then square the table, and go on as in `reduce/mds` from its second step.
    zh: Floyd 算法中，枚举中转点的循环必须在最外层。之后把表中各项平方，再从 `reduce/mds` 的第二步做起。
