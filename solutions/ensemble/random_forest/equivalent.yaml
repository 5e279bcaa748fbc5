"int(np.log2(n)) -> int(np.log(n))": That is still at least 2 columns, which the page accepts.
