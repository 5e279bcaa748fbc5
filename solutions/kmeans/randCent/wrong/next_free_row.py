# mistake: Your results favour neighbouring rows, as when a row that is taken gives way to the next one; draw again instead.
# mistake.zh: 你的结果偏向相邻的行，像是抽到重复的行就顺延到下一行；这时应当重新抽取。
import random


def randCent(dataSet, k):
    s=[];m=len(dataSet)
    for _ in range(k):
        i=random.randrange(m)
        while i in s: i=(i+1)%m
        s.append(i)
    return dataSet[s]
