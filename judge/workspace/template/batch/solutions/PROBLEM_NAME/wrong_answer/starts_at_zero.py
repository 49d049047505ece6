# Wrong when every integer is negative.
input()
print(max(0, *map(int, input().split())))
