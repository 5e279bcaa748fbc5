# mistake: Your results fall as the score rises; the exponent is -t, not t.
# mistake.zh: 你的结果随得分增大而减小；指数应当是 -t，而不是 t。
# max-score: 0
import numpy as np


def sigmoid(t):
    return 1 / (1 + np.exp(t))
