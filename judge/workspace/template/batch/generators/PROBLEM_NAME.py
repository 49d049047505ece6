import sys

from judge_random import Random

# Take every choice from `random`, and `judge stress` can shrink the cases.
random = Random(int(sys.argv[1]))
size = int(sys.argv[2])
print(size)
print(*(random.between(0, 1000) * random.pick([1, -1]) for _ in range(size)))
