# mistake: Your results keep coin B's old chance when its rounds have no heads; only a coin with no rounds keeps its chance.
# mistake.zh: 硬币 B 分到的轮次没有正面时，你的结果保留了它原来的概率；只有一轮也没分到的硬币才保留原值。
# min-score: 50
# max-score: 90
import numpy as np
def hard_step(init_values, observations):
    c={'A':[0,0],'B':[0,0]}
    a,b=init_values
    for o in observations:
        h=o.count(1); t=o.count(0)
        la=a**h*(1-a)**t; lb=b**h*(1-b)**t
        k='A' if la>lb else 'B'
        c[k][0]+=h; c[k][1]+=h+t
    if c['A'][1]: a=c['A'][0]/c['A'][1]
    if c['B'][0]: b=c['B'][0]/c['B'][1]
    return [a,b]

