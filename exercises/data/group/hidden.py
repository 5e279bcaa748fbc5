import pandas as pd

from grader import case, valid

PRODUCTS = ["tea", "milk", "rice", "soap", "pen", "ink", "salt", "cup", "jam", "oil"]
CATEGORIES = ["drink", "food", "home", "office", "gift"]


@valid
def as_the_page_says(orders, products):
    return (
        list(orders) == ["product", "quantity"]
        and list(products) == ["product", "category", "price"]
        and products["product"].is_unique
        and orders["product"].isin(products["product"]).any()
        and (orders["quantity"] > 0).all()
    )


def shop(rng, unlisted=()):
    """Every product is ordered at least once."""
    names = rng.choice(PRODUCTS, rng.integers(5, 11), replace=False)
    categories = rng.choice(rng.permutation(CATEGORIES)[: rng.integers(2, 6)], len(names))
    prices = rng.integers(2, 80, len(names)) / 4
    ordered = rng.permutation([*names, *rng.choice(names, rng.integers(8, 25)), *unlisted])
    return dict(
        orders=pd.DataFrame(dict(product=ordered, quantity=rng.integers(1, 6, len(ordered)))),
        products=pd.DataFrame(dict(product=names, category=categories, price=prices)),
    )


@case(repeat=4, zh="一天的订单")
def a_day_of_orders(rng):
    return shop(rng)


@case(edge=True, zh="没有订单的类别")
def category_without_orders(rng):
    tables = shop(rng)
    products = tables["products"]
    products.loc[len(products)] = ["spade", "garden", 12.5]
    return tables


@case(edge=True, zh="未登记的商品")
def unlisted_products(rng):
    return shop(rng, unlisted=["kite", "kite", "drum"])
