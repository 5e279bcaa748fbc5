title: {en: Frequent item sets with Apriori, zh: 用 Apriori 找频繁项集}
entry: apriori
forbid: [mlxtend, efficient_apriori, apyori]
samples:
  - name: {en: five baskets, zh: 五个购物篮}
    args:
      baskets: [!set [bread, milk], !set [bread, milk, eggs], !set [bread, eggs], !set [bread, milk, tea], !set [eggs]]
      min_support: 0.3
    expect:
      !frozenset [bread]: 0.8
      !frozenset [milk]: 0.6
      !frozenset [eggs]: 0.6
      !frozenset [bread, milk]: 0.6
      !frozenset [bread, eggs]: 0.4
  - name: {en: just frequent enough, zh: 恰好达到最小支持度}
    args:
      baskets: [!set [tea, jam, rice], !set [tea], !set [], !set [tea, jam, rice]]
      min_support: 0.5
    expect:
      !frozenset [tea]: 0.75
      !frozenset [jam]: 0.5
      !frozenset [rice]: 0.5
      !frozenset [tea, jam]: 0.5
      !frozenset [tea, rice]: 0.5
      !frozenset [jam, rice]: 0.5
      !frozenset [tea, jam, rice]: 0.5
hints:
  - en: Start with a function that gives one item set's support. `items <= basket` tells whether a basket has them all.
    zh: 先写一个求单个项集支持度的函数。`items <= basket` 能判断购物篮是否包含其中所有的项。
  - en: Keep a set of candidates, at first one for each item. Each round records the frequent ones, and builds the next candidates from those alone.
    zh: 维护一个候选项集的集合，起初每个项各是一个候选。每一轮记下其中频繁的，并且只用它们生成下一轮的候选。
  - en: The next candidates are the unions `a | b` of two frequent sets that have exactly one item more than `a`. Stop when there are none.
    zh: 取两个频繁项集的并集 `a | b`，恰好比 `a` 多一项的就是下一轮的候选。没有候选时结束。
