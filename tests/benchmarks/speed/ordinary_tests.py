"""What a submission to a `kind: pytest` level costs in a class run, against a fresh pytest.

Both run the same 24 tests, of functions, a class and exceptions, one submission at a time. The
class run's cost is the time for 120 different submissions less that for 20, divided by 100.
"""

import sys

from timing import GRADE, Ratio, medians, seconds

SOLVED = """
class Account:
    def __init__(self, balance=0):
        self.balance = balance

    def withdraw(self, amount):
        if amount > self.balance:
            raise ValueError("too little money")
        self.balance -= amount


def interest(amount, percent, years):
    return amount * (1 + percent / 100) ** years
"""
TESTS = """
import pytest
from bank import Account, interest

@pytest.mark.parametrize("years", range(12))
def test_interest(years):
    assert interest(100, 10, years) == pytest.approx(100 * 1.1**years)

@pytest.mark.parametrize("amount", range(1, 13))
def test_withdrawing(amount):
    account = Account(amount)
    account.withdraw(1)
    assert account.balance == amount - 1
    with pytest.raises(ValueError, match="too little"):
        account.withdraw(amount)
"""


def class_run(folder, size):
    for number in range(size):
        path = folder / f"class{size}" / f"{2024000 + number}" / "bank.py"
        path.parent.mkdir(parents=True)
        path.write_text(f"{SOLVED}\nNUMBER = {number}\n")
    return seconds(folder, GRADE, f"class{size}", "--jobs", "1", "--out", f"out{size}")


def figures(folder):
    (folder / "bank.py").write_text(SOLVED)
    (folder / "test_bank.py").write_text(TESTS)
    seconds(folder, GRADE, "new", "bank", "--from", "bank.py", "--tests", "test_bank.py")
    # With no plugins, which is the quickest that pytest can be.
    pytest = (sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "test_bank.py")
    (fresh,) = medians(folder, 7, pytest)
    ours = (class_run(folder, 120) - class_run(folder, 20)) / 100
    yield Ratio("a submission, against a fresh pytest", ours, fresh, 1 / 3)
