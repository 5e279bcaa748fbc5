import pandas as pd


def summarise(orders, products):
    listed = {row.product: row for row in products.itertuples()}
    totals = {category: [0, 0] for category in products['category']}
    for product, quantity in orders.values:
        if product in listed:
            total = totals[listed[product].category]
            total[0] += 1
            total[1] += quantity * listed[product].price
    rows = [(category, *total) for category, total in totals.items()]
    return pd.DataFrame(rows, columns=['category', 'orders', 'revenue'])
