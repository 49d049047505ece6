import sys

from judge_random import Random

# The group's "args" follow the seed and the size.
seed, size, largest = map(int, sys.argv[1:])
random = Random(seed)
print(size)
print(*(random.between(0, largest) for _ in range(size)))
