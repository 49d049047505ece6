S,a,b,_,*B=open(0)
R=range
n=len(B)+1
N=n*n
B=''.join(B)+' '*n+'*'*N
*T,=map(int,('1 '*N+a+'0 '+b).split())
w={}
for s in S.split():
 k,m=map(int,s.split('x'))
 for i in R(N):
  for d in(1,n)[:k]:
   p=[i+t*d+e for e in(0,n//d)for t in R(k+1)]
   if all(B[j]in' \n'+c for j,c in zip(p,['*','>v'+'-|'*(k-2)+'<^'][k>1][d>1::2]+'#'*N)):w[bytes(sum([[j,N+j%n,N+n+j//n]for j in p[:k]],p[k:]+[len(T)]))]=1
 T+=m,
K=w,b'',1,[1e9**(c>'#')for c in B]
while K:
 w,U,Z,u,*K=K;w={p:w[p]for p in w if all((U+p).count(c)<=T[c]for c in p)};L=[()]*2*N
 for p in w:
  for c in p:L[c]+=p,
 for _ in a:
  for c in R(len(T)*(Z<3)):
   if r:=T[c]-U.count(c):
    g=min(u[c],(r/sum(map(w.get,L[c]),.01))**(c-N>2*n-2or 2/r));u[c]/=g;Z*=g**r
    for p in L[c]:w[p]*=g
 if Z<3:K=w and(w,U+(p:=max(w,key=lambda p:w[p]+len(p))),Z/w.pop(p),u*1,*K,w,U,Z,u)
for j in R(N):print(end=[B[j],'*'][bytes([j,N+j%n])in U])