import numpy as np

from grader import Wrong, as_array, check

TOLERANCE = 0.01


@check
def same_model(got, expected, x, n_iters=None):
    """Each sample takes one step, or so many that summed and mean gradients end up together."""
    models = np.array([expected, expected / len(x) if n_iters == 1 else expected])
    match_either(got, x, *chances(models @ x.T))


def chances(scores):
    return 0.5 + 0.5 * np.tanh(scores / 2)


def match_either(got, x, by_sum, by_mean):
    shape = (x.shape[1],)
    if getattr(got, "shape", None) == (*shape, 1):  # with np.mat, the weights are a column
        shape = got.shape
    yours = chances(x @ as_array(got, shape, name="theta").ravel())
    gaps = min(np.abs(yours - by_sum), np.abs(yours - by_mean), key=np.max)
    if gaps.max() <= TOLERANCE:
        return
    row = gaps.argmax()
    en = zh = f"{by_sum[row]:.3f}"
    if abs(by_sum[row] - by_mean[row]) > 0.001:
        en += f" with the summed gradient, or {by_mean[row]:.3f} with the mean"
        zh += f"（梯度求和）或 {by_mean[row]:.3f}（梯度取平均）"
    raise Wrong(
        f"your weights give row {row} of x the probability {yours[row]:.3f}; it should be {en}",
        f"按你的权重，x 第 {row} 行的概率是 {yours[row]:.3f}，而正确的概率是 {zh}",
    )
