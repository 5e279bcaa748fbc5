"np.zeros(len(test_feature), dtype=int) -> np.ones(len(test_feature), dtype=int)": Every entry is overwritten.
"votes.get(label, 0) -> votes.get(label, 1)": Every label with a vote gains the same 1, so the winner stays.
"1 / (distances[j] + 1e-10) -> 2 / (distances[j] + 1e-10)": Doubling every weight keeps the winner.
