def summarise(orders, products):
    quantities = orders.groupby('product')['quantity']
    products['revenue'] = products['product'].map(quantities.sum()) * products['price']
    products['orders'] = products['product'].map(quantities.size())
    totals = products.groupby('category', as_index=False)[['revenue', 'orders']].sum()
    return totals.sort_values('revenue', ascending=False)
