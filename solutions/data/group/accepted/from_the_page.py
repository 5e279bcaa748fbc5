#encoding=utf8
import pandas as pd


def summarise(orders, products):
    '''
    input:
        orders(DataFrame): a row for each order, with 'product' and 'quantity'
        products(DataFrame): a row for each product, with 'product', 'category' and 'price'
    output:
        summary(DataFrame): a row for each category, with 'category', 'orders' and 'revenue'
    '''
    #*********Begin*********#
    table = products.merge(orders, on='product', how='left')
    table['amount'] = table['quantity'] * table['price']
    summary = table.groupby('category').agg(orders=('quantity', 'count'), revenue=('amount', 'sum')).reset_index()
    #*********End*********#
    return summary
