# Draws one row from each of k consecutive blocks, so two rows of one block never come together.
import numpy as np


def randCent(dataSet, k):
    blocks = np.array_split(np.arange(len(dataSet)), k)
    return dataSet[[np.random.choice(block) for block in blocks]]
