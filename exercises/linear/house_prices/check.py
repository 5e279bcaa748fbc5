import csv

from grader import Wrong, check, r2


def prices_in(text):
    """The column `result`, or else the last one, so that a column of row numbers does no harm."""
    rows = list(csv.reader(line for line in text.splitlines() if line.strip()))
    if not rows:
        raise Wrong("nothing was written to step3/result.csv", "没有向 step3/result.csv 写入内容")
    column = rows[0].index("result") if "result" in rows[0] else -1
    try:
        return [float(row[column]) for row in rows[1:]]
    except (ValueError, IndexError):
        raise Wrong(
            "each line after the header must hold a number", "表头之后的每一行都应当是一个数"
        ) from None


@check
def close_to_the_prices(got, expected, truth=None):
    """A hidden case has the real prices as its secret, and a sample has them as `expect`."""
    predicted, truth = prices_in(got), truth or prices_in(expected)
    if len(predicted) != len(truth):
        raise Wrong(
            f"expected {len(truth)} prices after the header line, got {len(predicted)}",
            f"第一行应是表头，之后应有 {len(truth)} 个房价，实际有 {len(predicted)} 个",
        )
    r2(predicted, truth, at_least=0.6)
