import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from references import reference
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder


def test_clean_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    x = np.where(rng.random((12, 3)) < 0.3, np.nan, rng.integers(0, 101, (12, 3)))
    tidy = pd.DataFrame(x, columns=["a", "b", "c"]).assign(name=list("ABCDEFGHIJKA"))
    nameless = pd.DataFrame({"a": [500.0], "empty": [1.0]})
    cleaned = reference("data/clean")(pd.concat([tidy, tidy[:4], nameless], ignore_index=True))
    assert cleaned.pop("name").tolist() == tidy["name"].tolist()
    assert cleaned.to_numpy() == pytest.approx(SimpleImputer(strategy="median").fit_transform(x))


def test_group_agrees_with_sql():
    rng = np.random.default_rng(0)
    orders = pd.DataFrame(dict(product=rng.choice(list("abcz"), 30), quantity=range(1, 31)))
    products = pd.DataFrame(dict(product=list("abcde"), category=list("xxyyw"), price=range(2, 7)))
    with closing(sqlite3.connect(":memory:")) as database:
        orders.to_sql("orders", database)
        products.to_sql("products", database)
        expected = database.execute(
            "SELECT category, count(quantity), total(price * quantity) FROM products "
            "LEFT JOIN orders USING (product) GROUP BY category ORDER BY category"
        ).fetchall()
    summary = reference("data/group", "summarise")(orders, products)
    assert list(summary.itertuples(index=False)) == expected


def test_encode_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    train, test = (
        pd.DataFrame(dict(age=rng.normal(size=20), city=rng.choice(list(cities), 20)))
        for cities in ("abc", "bcd")
    )
    encoded = reference("data/encode")(train, test)
    scaled = MinMaxScaler().fit(train[["age"]]).transform(test[["age"]])
    one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False).fit(train[["city"]])
    assert encoded.pop("age").to_numpy() == pytest.approx(scaled.ravel())
    assert sorted(encoded) == list(one_hot.get_feature_names_out())
    assert (encoded[sorted(encoded)].to_numpy() == one_hot.transform(test[["city"]])).all()
