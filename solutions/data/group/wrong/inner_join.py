# mistake: A category with no orders is missing from your table. An inner join drops the products that nobody ordered.
# mistake.zh: 你的表漏掉了没有订单的类别。内连接会丢掉没人买过的商品。
# min-score: 50
# max-score: 90
import pandas as pd


def summarise(orders, products):
    joined = products.merge(orders, on='product')
    joined['amount'] = joined['price'] * joined['quantity']
    summary = joined.groupby('category').agg(orders=('quantity', 'count'), revenue=('amount', 'sum'))
    summary = summary.reset_index()
    return summary
