s,*E,p=[0,0],0
for l in open(0):l=*l.split(),;c=sum({*E}>{*zip(e,l)}for e in E);E+=l,l[::-1];s[p]+=c;p^=c<1
print(*s)