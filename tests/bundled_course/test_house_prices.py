import runpy

import numpy as np
import pytest
from support import ROOT


def test_the_script_agrees_with_least_squares(tmp_path, monkeypatch):
    rng = np.random.default_rng(0)
    train, prices, test = rng.normal(size=(30, 2)), rng.normal(size=30), rng.normal(size=(8, 2))
    folder = tmp_path / "step3"
    folder.mkdir()
    np.savetxt(folder / "train_data.csv", train, delimiter=",", header="a,b", comments="")
    np.savetxt(folder / "train_label.csv", prices, header="target", comments="")
    np.savetxt(folder / "test_data.csv", test, delimiter=",", header="a,b", comments="")
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(ROOT / "solutions/linear/house_prices/reference.py"))
    weights = np.linalg.lstsq(np.insert(train, 0, 1, axis=1), prices)[0]
    expected = weights[0] + test @ weights[1:]
    assert np.loadtxt(folder / "result.csv", skiprows=1) == pytest.approx(expected)
