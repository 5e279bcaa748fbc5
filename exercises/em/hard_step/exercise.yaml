title: {en: Guessing the coin, zh: 猜硬币：硬分配}
entry: hard_step
forbid: [sklearn]
tolerance: {relative: 0, absolute: 1.0e-5}
samples:
  - name: {en: five rounds of five, zh: 五轮，每轮五次}
    args:
      init_values: [0.2, 0.7]
      observations: [[1, 1, 0, 1, 0], [0, 0, 1, 1, 0], [1, 0, 0, 0, 0], [1, 0, 0, 1, 1], [0, 1, 1, 0, 0]]
    expect: [0.333333, 0.6]
  - name: {en: a coin with no round, zh: 有一枚硬币没分到}
    args: {init_values: [0.8, 0.1], observations: [[1, 1, 1, 0], [0, 1, 0, 1]]}
    expect: [0.625, 0.1]
hints:
  - en: Only two things matter about a round, its number of heads and its number of tails.
    zh: 每一轮只有两个数有用：正面的次数和反面的次数。
  - en: Keep two totals for each coin, heads and tosses. Add each round to the totals of the coin with the larger likelihood.
    zh: 为每枚硬币记两个总数：正面次数和抛掷次数。每一轮都累加到似然更大的那枚硬币上。
  - en: Divide only after the last round, and look first whether the coin has any tosses at all.
    zh: 所有轮次都处理完再做除法；做除法之前，先看看这枚硬币的抛掷次数是不是 0。
