# Large sums lose their last digits.
# @EXPECTED_SCORE@: 30
input()
print(int(sum(map(float, input().split()))))
