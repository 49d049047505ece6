n,*a=open(0).read().split()
f=lambda i:int(n)-len({*a[::i]})
print(f(2)*f(-2))