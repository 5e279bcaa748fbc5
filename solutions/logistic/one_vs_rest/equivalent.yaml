"np.zeros(x.shape[1]) -> np.ones(x.shape[1])": The page allows any start between -1 and 1.
