def covariance(data):
    m, n = data.shape
    cov = [[0.0] * n for _ in range(n)]
    for row in data:
        for i in range(n):
            for j in range(n):
                cov[i][j] += row[i] * row[j] / (m - 1)
    return cov
