# mistake: A product that nobody ordered counts as an order in your table. It still has a row after the join, with a missing quantity.
# mistake.zh: 没人买过的商品被你算成了一笔订单。连接之后它仍占一行，只是数量缺失。
# min-score: 50
# max-score: 90
import pandas as pd


def summarise(orders, products):
    joined = products.merge(orders, on='product', how='left')
    joined['amount'] = joined['price'] * joined['quantity']
    summary = joined.groupby('category').agg(orders=('quantity', 'size'), revenue=('amount', 'sum'))
    summary = summary.reset_index()
    return summary
