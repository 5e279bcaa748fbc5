# mistake: Your results count equal squares only once, as a set does; every feature adds its own square.
# mistake.zh: 你的结果把相等的平方只算了一次，像是用了集合；每个特征的平方都要计入。
def distEclud(vecA, vecB):
    return sum({(a-b)**2 for a,b in zip(vecA,vecB)})**.5
