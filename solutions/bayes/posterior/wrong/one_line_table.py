# mistake: Your program fails on a single hypothesis, for which `np.loadtxt` gives a flat array; see its `ndmin` argument.
# mistake.zh: 只有一个假设时你的程序会出错，因为这时 `np.loadtxt` 得到的是一维数组；看看它的 `ndmin` 参数。
# min-score: 50
# max-score: 90
import numpy as np

rows = np.loadtxt([input() for _ in range(int(input()))])
evidence = sum(p * q for p, q in rows)
print(evidence)
for p, q in rows:
    print(p * q / evidence)
