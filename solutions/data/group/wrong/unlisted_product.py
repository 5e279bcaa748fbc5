# mistake: Your code looks up every order's product, but some are not listed. Leave those orders out.
# mistake.zh: 你的代码会查找每笔订单的商品，但有些商品没有登记，这样的订单应当跳过。
# min-score: 50
# max-score: 90
import pandas as pd


def summarise(orders, products):
    listed = {row.product: row for row in products.itertuples()}
    totals = {category: [0, 0] for category in products['category']}
    for product, quantity in orders.values:
        total = totals[listed[product].category]
        total[0] += 1
        total[1] += quantity * listed[product].price
    rows = [(category, *total) for category, total in totals.items()]
    return pd.DataFrame(rows, columns=['category', 'orders', 'revenue'])
