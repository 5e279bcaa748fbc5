import math


class SoftmaxWithLoss:
    def forward(self, x, t):
        self.rows = [(row, c, math.log(sum(map(math.exp, row)))) for row, c in zip(x.tolist(), t)]
        return sum(total - row[c] for row, c, total in self.rows) / len(t)

    def backward(self):
        return [
            [(math.exp(score - total) - int(j == c)) / len(self.rows) for j, score in enumerate(row)]
            for row, c, total in self.rows
        ]


class MeanSquaredError:
    def forward(self, y, t):
        self.errors = [[a - b for a, b in zip(*pair)] for pair in zip(y, t)]
        return sum(error * error for row in self.errors for error in row) / 2

    def backward(self):
        return self.errors
