"range(200) -> range(201)": The maximum is reached long before the last sweep.
"range(200) -> range(199)": The maximum is reached long before the last sweep.
"K @ (alpha * y) -> K @ (alpha / y)": Every label is 1 or -1, so dividing by it is multiplying by it.
"y[i] * y[j] * (alpha[j] - clipped) -> y[i] / y[j] * (alpha[j] - clipped)": Every label is 1 or -1, so dividing by it is multiplying by it.
