# mistake: Your results read a number such as 2e-2 as two numbers; cut each line at its tabs, and let float() read the whole field.
# mistake.zh: 你的结果把 2e-2 这样的数读成了两个数；应当按制表符切分，再把整个字段交给 float()。
# min-score: 50
# max-score: 90
import re


def loadDataSet(filename):
    with open(filename) as f:
        return [[float(x) for x in re.findall(r'-?[\d.]+', line)] for line in f]
