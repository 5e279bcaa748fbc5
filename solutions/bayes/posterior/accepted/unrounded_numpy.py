import sys

import numpy as np


def main():
    table = np.array(sys.stdin.read().split()[1:], dtype=float).reshape(-1, 2)
    total = table[:, 0] @ table[:, 1]
    print(total, *table.prod(axis=1) / (total + 1e-10), sep="\n")


if __name__ == "__main__":
    main()
