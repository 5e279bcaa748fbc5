import numpy as np
from scipy import stats

def em_single(init_values, observations):
    """
    模拟抛掷硬币实验并估计在一次迭代中，硬币A与硬币B正面朝上的概率
    :param init_values:硬币A与硬币B正面朝上的概率的初始值，类型为list，如[0.2, 0.7]
    :param observations:抛掷硬币的实验结果记录，类型为list。
    :return:将估计出来的硬币A和硬币B正面朝上的概率组成list返回。
    """
    #********* Begin *********#
    counts = {'A': {'H': 0, 'T': 0}, 'B': {'H': 0, 'T': 0}}
    for o in np.array(observations):
        heads = o.sum()
        tails = len(o) - heads
        a = stats.binom.pmf(heads, len(o), init_values[0])
        b = stats.binom.pmf(heads, len(o), init_values[1])
        for coin, w in (('A', a / (a + b)), ('B', b / (a + b))):
            counts[coin]['H'] += w * heads
            counts[coin]['T'] += w * tails
    return [counts[c]['H'] / (counts[c]['H'] + counts[c]['T']) for c in 'AB']
    #********* End *********#
