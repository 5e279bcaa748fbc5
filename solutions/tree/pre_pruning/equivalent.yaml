"p * np.log2(p) -> p * np.log(p)": Every gain is scaled alike, so the same feature wins.
"len(branch) / len(label) -> len(branch) * len(label)": Every conditional entropy at a node is scaled alike, so the same feature wins.
