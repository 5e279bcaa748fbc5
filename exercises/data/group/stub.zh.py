#encoding=utf8
import pandas as pd


def summarise(orders, products):
    '''
    输入:
        orders(DataFrame): 每笔订单一行，列为 'product' 和 'quantity'
        products(DataFrame): 每种商品一行，列为 'product'、'category' 和 'price'
    输出:
        summary(DataFrame): 每个类别一行，列为 'category'、'orders' 和 'revenue'
    '''
    #*********Begin*********#

    #*********End*********#
    return summary
