# fault: `n=int(input("请输入n:"))` prints a prompt and the output has the label `"P(E)="`; P(E) is rounded before dividing, `pe=round(sum(a),4)`
n=int(input("请输入n:"))
a=[]
for i in range(n):
    x,y=map(float,input().split())
    a.append(x*y)
pe=round(sum(a),4)
print("P(E)=",pe)
for t in a:
    print("%.4f"%(t/pe))
