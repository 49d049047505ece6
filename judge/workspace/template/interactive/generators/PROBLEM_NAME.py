import sys

from judge_random import Random

print(Random(int(sys.argv[1])).between(1, int(sys.argv[2])))
