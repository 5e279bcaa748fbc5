title: {en: One step of EM, zh: EM 算法的单次迭代}
entry: em_single
forbid: [sklearn]
tolerance: {relative: 0, absolute: 1.0e-5}
samples:
  - name: {en: two rounds of two, zh: 两轮，每轮两次}
    args: {init_values: [0.75, 0.25], observations: [[1, 1], [1, 0]]}
    expect: [0.821429, 0.583333]
  - name: {en: five rounds of five, zh: 五轮，每轮五次}
    args:
      init_values: [0.2, 0.7]
      observations: [[1, 1, 0, 1, 0], [0, 0, 1, 1, 0], [1, 0, 0, 0, 0], [1, 0, 0, 1, 1], [0, 1, 1, 0, 0]]
    expect: [0.346548, 0.528706]
hints:
  - en: The likelihoods are those of the previous level. Do not compare them; turn them into two shares that add up to 1.
    zh: 似然的算法与上一关相同。这次不要比大小，而是把它们化成两个加起来等于 1 的份额。
  - en: Keep two totals for each coin, heads and tosses. Every round adds to both coins' totals, multiplied by that coin's share.
    zh: 为每枚硬币记两个总数：正面次数和抛掷次数。每一轮都乘上各自的份额，同时累加到两枚硬币上。
  - en: Use `init_values` for every round, and divide only once, at the end.
    zh: 每一轮都用 `init_values` 来计算，最后再统一做除法。
