"np.mean(label == c) -> np.sum(label == c)": Every score grows by the same factor m, so the winner stays.
