#import<iostream>
long a[1<<21],r,c,x,i;main(){for(;std::cin>>x;c=x)r=i++?x=r-!a[x+x+i%2]++,c:x;std::cout<<r*c;}