# mistake: Your revenue adds up the prices. An order's amount is its price times its quantity.
# mistake.zh: 你的销售额只是把单价加了起来。每笔订单的金额是单价乘以数量。
# max-score: 10
import pandas as pd


def summarise(orders, products):
    joined = products.merge(orders, on='product', how='left')
    joined['amount'] = joined['price']
    summary = joined.groupby('category').agg(orders=('quantity', 'count'), revenue=('amount', 'sum'))
    summary = summary.reset_index()
    return summary
