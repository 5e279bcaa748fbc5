"squared.mean(axis=0) -> squared.mean(axis=1)": The matrix is symmetric.
"means.mean() -> means.sum()": That only lowers the eigenvalue of the constant vector, which is 0 and never kept.
