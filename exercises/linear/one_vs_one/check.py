from grader import Wrong, as_array, assert_same, check


@check
def voted_by_every_pair(got, expected):
    labels = got["predictions"]
    if (column := as_array(labels, name="predictions")).shape[1:] == (1,):
        labels = column[:, 0]
    assert_same(labels, expected["predictions"], name="predictions")
    if (count := got["models"]) != (pairs := expected["models"]):
        raise Wrong(
            f"self.models holds {count} models, but there are {pairs} pairs of classes",
            f"self.models 中有 {count} 个模型，而类别一共有 {pairs} 对",
        )
