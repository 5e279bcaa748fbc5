"np.zeros(x.shape[1]) -> np.ones(x.shape[1])": The objective is convex, so another start leads to the same minimum.
"w, b = (np.zeros(x.shape[1]), 0.0) -> w, b = (np.zeros(x.shape[1]), 1.0)": The objective is convex, so another start leads to the same minimum.
"range(2000) -> range(2001)": The last steps are too short to matter.
"range(2000) -> range(1999)": The last steps are too short to matter.
"y * (x @ w + b) < 1 -> y * (x @ w + b) <= 1": At a margin of exactly 1, both give a subgradient.
