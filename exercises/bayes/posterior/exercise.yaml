title: {en: "Bayes' rule", zh: 贝叶斯公式}
kind: program
match: numeric
# The page allows 0.0001 from the exact value, and the expected output is itself rounded by 0.00005.
tolerance: {relative: 0, absolute: 1.51e-4}
forbid: [sklearn]
samples:
  - name: {en: three machines, zh: 三台机器}
    stdin: "3\n0.5 0.02\n0.3 0.05\n0.2 0.125\n"
    expect: "0.0500\n0.2000\n0.3000\n0.5000"
  - name: {en: a test for a rare disease, zh: 罕见病的检测}
    stdin: "2\n0.01 0.9\n0.99 0.05\n"
    expect: "0.0585\n0.1538\n0.8462"
  - name: {en: a hypothesis ruled out, zh: 被排除的假设}
    stdin: "3\n0.25 1\n0.25 0\n0.5 0.25\n"
    expect: "0.3750\n0.6667\n0.0000\n0.3333"
hints:
  - en: No posterior can be printed until every line has been read, since they all share one denominator.
    zh: 所有后验概率共用同一个分母，所以要先读完全部输入，才能开始输出。
  - en: Keep a list with one number for each hypothesis, its prior times its likelihood. What is the sum of that list?
    zh: 用一个列表保存每个假设的“先验 × 似然”。想一想，这个列表的和是什么？
  - en: Print the sum of the products. Then go through the list again, and print each product divided by that sum.
    zh: 先输出这些乘积的和，再遍历一次列表，输出每个乘积除以这个和的结果。
