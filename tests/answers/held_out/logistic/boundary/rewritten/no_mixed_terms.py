def poly_features(x, degree):
    features = []
    for a, b in x:
        row = [1.0]
        for power in range(1, degree + 1):
            row += [a ** power, b ** power]
        features.append(row)
    return features


def predict(theta, x, degree):
    labels = []
    for row in poly_features(x, degree):
        score = sum(w * v for w, v in zip(theta, row))
        labels.append(0 if score < 0 else 1)
    return labels
