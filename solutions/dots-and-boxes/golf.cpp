#import<iostream>
int E[145][145],u,v,p,a,b,c;main(){for(;std::cin>>a>>b;E[a][b]=++b,E[b][a]=a,c=p=!p)for(int x:E[++a])for(int y:E[b+1])E[x][y]?p=c?!++v:++u:0;std::cout<<u<<" "<<v;}