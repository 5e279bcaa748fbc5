title: {en: Joining and grouping tables, zh: 表的连接与分组}
entry: summarise
requires: [pandas]
ignore: [row_order, column_order, index]
samples:
  - name: {en: four orders, zh: 四笔订单}
    args:
      orders: !table {product: [tea, rice, tea, milk], quantity: [2, 1, 3, 4]}
      products: !table {product: [tea, milk, rice], category: [drink, drink, food], price: [3, 2.5, 8]}
    expect: !table {category: [drink, food], orders: [3, 1], revenue: [25, 8]}
  - name: {en: one product unsold and one unlisted, zh: 没卖出的商品和未登记的商品}
    args:
      orders: !table {product: [tea, kite], quantity: [2, 5]}
      products: !table {product: [tea, soap], category: [drink, home], price: [3, 4]}
    expect: !table {category: [drink, home], orders: [1, 0], revenue: [6, 0]}
hints:
  - en: First make one table in which each order has its category and price beside it. Print it before you go on.
    zh: 先得到一张表，让每笔订单旁边都有它的类别和单价。打印出来确认无误后再往下做。
  - en: Every product must survive the join, but not every order. Which table goes on the left?
    zh: 连接之后每种商品都要保留，订单却不必都保留。哪张表应该放在左边？
  - en: Add a column of price times quantity, and group by category. `count` skips missing values while `size` does not, and `reset_index` makes the category a column again.
    zh: 添加一列“单价 × 数量”，再按类别分组。`count` 会跳过缺失值，`size` 则不会；`reset_index` 能把类别重新变回一列。
