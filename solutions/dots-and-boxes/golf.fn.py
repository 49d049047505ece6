def dots_and_boxes(m):
 n=max(abs(a-b)for a,b in m);s,*E,p=[0,0],0
 for e in m:a,b=sorted(e);k=a,a-n//(b-a);E+=k;c=sum(E.count(x)>3for x in k);s[p]+=c;p^=c<1
 return s