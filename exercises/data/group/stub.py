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

    #*********End*********#
    return summary
