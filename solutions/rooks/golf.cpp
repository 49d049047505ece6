#import<iostream>
long a[1<<21],r,c,x,i;main(){for(;std::cin>>x;)c=i++?r-!a[r=c,x+x+i%2]++:r=x;std::cout<<r*c;}