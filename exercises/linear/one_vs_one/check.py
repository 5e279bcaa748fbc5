from grader import Wrong, as_array, assert_same, check


@check
def voted_by_every_pair(got, expected, allow_spare_models=False):
    labels = got["predictions"]
    if (column := as_array(labels, name="predictions")).shape[1:] == (1,):
        labels = column[:, 0]
    assert_same(labels, expected["predictions"], name="predictions")
    count, pairs = got["models"], expected["models"]
    if count < pairs or (count > pairs and not allow_spare_models):
        raise Wrong(
            f"self.models holds {count} models, but there are {pairs} pairs of classes",
            f"self.models 中有 {count} 个模型，而类别一共有 {pairs} 对",
        )
