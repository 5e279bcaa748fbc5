# fault: `for l in bq` loops over every sample rather than each distinct class, so each term is added count times
from math import log
def jisuanEnt(dataset):
    #*********Begin*********#
    bq=[d[-1] for d in dataset]
    Ent=0
    for l in bq:
        p=bq.count(l)/len(bq)
        Ent+=-p*log(p)/log(2)
    #*********End*********#
    return Ent
