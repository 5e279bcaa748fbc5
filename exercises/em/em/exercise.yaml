title: {en: EM to convergence, zh: EM 算法的主循环}
entry: em
forbid: [sklearn]
limits: {seconds: 5}
samples:
  - name: {en: two steps only, zh: 只迭代两步}
    args:
      observations: [[1, 1, 0, 1, 0], [0, 0, 1, 1, 0], [1, 0, 0, 0, 0], [1, 0, 0, 1, 1], [0, 1, 1, 0, 0]]
      thetas: [0.2, 0.7]
      tol: 0.0001
      iterations: 2
    expect: [0.399568, 0.479724]
  - name: {en: five rounds of ten, zh: 五轮，每轮十次}
    args:
      observations: &ten [
        [1, 0, 0, 0, 1, 1, 0, 1, 0, 1], [1, 1, 1, 1, 0, 1, 1, 1, 1, 1], [1, 0, 1, 1, 1, 1, 1, 0, 1, 1],
        [1, 0, 1, 0, 0, 0, 1, 1, 0, 0], [0, 1, 1, 1, 0, 1, 1, 1, 0, 1]]
      thetas: [0.6, 0.5]
    expect: [0.796772, 0.519614]
  - name: {en: stopping early, zh: 提前停止}
    args: {observations: *ten, thetas: [0.6, 0.5], tol: 0.02}
    expect: [0.783165, 0.534617]
hints:
  - en: Mind the order of the arguments. `em_single` takes the chances first, and `em` takes the observations first.
    zh: 留意参数顺序：`em_single` 的第一个参数是概率，而 `em` 的第一个参数是观测结果。
  - en: Loop at most `iterations` times, and let each step start from the result of the one before.
    zh: 最多循环 `iterations` 次，每一步都从上一步的结果出发。
  - en: Copy the old values before each step. If the step changes the list in place and you have no copy, the change always looks like 0.
    zh: 每一步之前先把旧值复制一份。如果这一步原地修改了列表，而你没有副本，算出的变化量就永远是 0。
