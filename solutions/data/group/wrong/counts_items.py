# mistake: Your `orders` column adds up the quantities; it should count the orders.
# mistake.zh: 你的 `orders` 列是数量之和，应当是订单的笔数。
# max-score: 10
import pandas as pd


def summarise(orders, products):
    joined = products.merge(orders, on='product', how='left')
    joined['amount'] = joined['price'] * joined['quantity']
    summary = joined.groupby('category').agg(orders=('quantity', 'sum'), revenue=('amount', 'sum'))
    summary = summary.reset_index()
    return summary
