# fault: `if he/zong>=0.95` ignores the share parameter
import numpy as np
def choose_k(data, share=0.95):
    tz=sorted(np.linalg.eigvalsh(np.cov(data,rowvar=False)),reverse=True)
    zong=sum(tz)
    he=0
    k=0
    for t in tz:
        he+=t
        k+=1
        if he/zong>=0.95:
            break
    return k
