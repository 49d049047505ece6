S,a,b,_,*B=open(0)
R=range
n=len(B)+1
N=n*n
B=''.join(B)+' '*n+'*'*N
*T,=map(int,('1 '*N+a+'0 '+b).split())
F=len(T)
w={}
for s in S.split():
 k,m=map(int,s.split('x'))
 for i in R(N):
  for d in(1,n)[:k]:
   p=[i+t*d+e for e in(0,n//d)for t in R(k+1)]
   if all(B[j]in' \n'+c for j,c in zip(p,['*','>v'+'-|'*(k-2)+'<^'][k>1][d>1::2]+'#'*N)):w[bytes(sum([[j,N+j%n,N+n+j//n]for j in p[:k]],p[k:]+[len(T)]))]=1
 T+=m,
def f(q,U,Z,w,u):
 r=T*1;L=[[]for c in T]
 for c in U:r[c]-=1
 w={p:w[p]for p in w if all(p.count(c)<=r[c]for c in p)}
 for p in w:
  for c in p:L[c]+=p,
 for _ in R(6):
  P=2
  for c,l in enumerate(L):
   if t:=r[c]:
    g=min(u[c],(t/sum(map(w.get,l),1e-6))**[1.6,.7][N<=c<F]);u[c]/=g;Z*=g**t
    for p in(g!=1)*l:w[p]*=g
    if c>=F:
     for x in sorted(map(w.get,l))[-t:]:P*=x
  if Z>P:return
 w or exit(print(*[[B[j],'*'][bytes([j,N+j%n])in U]for j in R(N)],sep=''));x=w.pop(p:=max(w,key=lambda p:w[p]*len(p)));K.append((q-x,U,Z,w,u));f(q,U+p,Z/x,w,u*1)
K=[(0,b'',1,w,[1e9**(c>'#')for c in B])]
while 1:K.sort();f(*K.pop())