# mistake: The categories are your table's row labels. They must be an ordinary column called `category`.
# mistake.zh: 类别成了表的行标签，它应当是名为 `category` 的普通一列。
# max-score: 0
import pandas as pd


def summarise(orders, products):
    joined = products.merge(orders, on='product', how='left')
    joined['amount'] = joined['price'] * joined['quantity']
    summary = joined.groupby('category').agg(orders=('quantity', 'count'), revenue=('amount', 'sum'))
    return summary
