from grader import Wrong, as_array, as_parts, assert_same, check


@check
def any_best_candidate(got, expected, candidates):
    best_k, scores = as_parts(got, 2)
    best_k = as_array(best_k, (), name="best_k").item()
    assert_same(scores, expected[1], relative=0, absolute=1.1e-6, name="scores")
    if best_k not in candidates:
        raise Wrong(
            f"best_k is {best_k:g}, which is not one of the candidates",
            f"best_k 是 {best_k:g}，但它不是候选值之一",
        )
    score, highest = expected[1][candidates.index(best_k)], max(expected[1])
    if score < highest - 1e-9:
        raise Wrong(
            f"best_k is {best_k:g}, which scores {score:.6g}; the highest score is {highest:.6g}",
            f"best_k 是 {best_k:g}，它的得分是 {score:.6g}，而最高分是 {highest:.6g}",
        )
