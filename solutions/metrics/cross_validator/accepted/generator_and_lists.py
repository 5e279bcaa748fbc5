class CrossValidator:
    def __init__(self, n_folds=5):
        if n_folds <= 1:
            raise ValueError
        self.k = n_folds

    def split(self, n):
        if n < self.k:
            raise ValueError
        size, extra = divmod(n, self.k)
        start = 0
        for i in range(self.k):
            stop = start + size + (i < extra)
            yield list(range(stop, n)) + list(range(start)), range(start, stop)
            start = stop

    def evaluate(self, classify, X, y):
        if len(X) != len(y):
            raise ValueError
        scores = []
        for train, test in self.split(len(X)):
            guesses = classify([X[i] for i in train], [y[i] for i in train], [X[i] for i in test])
            scores.append(sum(guess == y[i] for guess, i in zip(guesses, test)) / len(test))
        return scores
