"np.mean(label == c) -> np.sum(label == c)": Every score grows by the same factor m, which cancels in the posteriors.
