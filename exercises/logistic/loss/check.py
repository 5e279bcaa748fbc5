import numpy as np

from grader import Wrong, as_array, check

# What a certain and wrong prediction costs: at least, in the expected value, and at most.
LEAST, USUAL, MOST = 11.5, 34.54, 750


@check
def any_epsilon(got, expected, y, p):
    # With np.mat, a row times a column leaves the number in a 1 × 1 matrix, which will do.
    shape = (1, 1) if getattr(got, "shape", None) == (1, 1) else ()
    got = as_array(got, shape, finite=False).item()
    if not np.isfinite(got):
        raise Wrong(
            f"the loss is {got}. Was a logarithm taken of 0, or of a negative number?",
            f"损失为 {got}。是不是对 0 或负数取了对数？",
        )
    certain_and_wrong = np.mean(np.abs(y - p) == 1)
    low, high = (expected + certain_and_wrong * (cost - USUAL) for cost in (LEAST, MOST))
    if low * 0.998 - 1e-4 <= got <= high * 1.002 + 1e-4:
        return
    if certain_and_wrong:
        raise Wrong(
            f"expected {low:.4g} to {high:.4g}, depending on your epsilon, got {got:.6g}",
            f"结果应在 {low:.4g} 到 {high:.4g} 之间（取决于 epsilon），实际为 {got:.6g}",
        )
    raise Wrong(f"expected {expected:.6f}, got {got:.6g}", f"期望 {expected:.6f}，实际为 {got:.6g}")
