# fault: `old=thetas` is an alias of the list updated in place, so the change is always 0 and the loop stops after one step
import numpy as np
def em(observations, thetas, tol=1e-4, iterations=100):
    for i in range(iterations):
        old=thetas
        z1=z2=m1=m2=0
        for o in observations:
            la=lb=1
            for x in o:
                la*=thetas[0] if x==1 else 1-thetas[0]
                lb*=thetas[1] if x==1 else 1-thetas[1]
            r=la/(la+lb)
            z1+=r*sum(o); m1+=r*len(o)
            z2+=(1-r)*sum(o); m2+=(1-r)*len(o)
        thetas[0]=z1/m1
        thetas[1]=z2/m2
        if abs(old[0]-thetas[0])+abs(old[1]-thetas[1])<tol:
            break  #收敛
    return thetas
