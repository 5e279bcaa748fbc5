# mistake: Your results match never stopping at the first step; compare its result with the starting values too.
# mistake.zh: 你的结果像是第一步之后从不停止；第一步的结果也要与初始值比较。
# min-score: 50
# max-score: 90
import numpy as np
def em_single(init_values, observations):
    observations=np.array(observations)
    counts={'A':{'H':0,'T':0},'B':{'H':0,'T':0}}
    a,b=init_values
    for o in observations:
        n=len(o); h=o.sum(); t=n-h
        ca=a**h*(1-a)**t; cb=b**h*(1-b)**t
        wa=ca/(ca+cb); wb=cb/(ca+cb)
        counts['A']['H']+=wa*h; counts['A']['T']+=wa*t
        counts['B']['H']+=wb*h; counts['B']['T']+=wb*t
    return [counts[k]['H']/(counts[k]['H']+counts[k]['T']) for k in 'AB']

def em(observations, thetas, tol=1e-4, iterations=100):
    i=0
    while i<iterations:
        new=em_single(thetas,observations)
        d=abs(new[0]-thetas[0])+abs(new[1]-thetas[1])
        if i>0 and d<tol: break
        thetas=new; i+=1
    return new

