"""The recipes for matrices and vectors."""

from functools import partial

from grader.authoring.from_solved.recipe import Recipe

DATA = (
    r"(?!.*(label|target|class|name|file|path|num|^n_|min_|max_|size|index))"
    r"(x\d?|xs|x_\w+|\w+_x|x(train|test)|train|test|cluster_?[12ab]|c[12]|quer\w+"
    r"|\w*(data|feature|sample|points|set|mat|arr|input)\w*)"
)
LABELS = r"y|ys|y_?(true|train|test|val|arr|mat)\w*|\w+_y|\w*(label|target|class(es|list|vec))\w*|t"
_TRUTH = rf"(?!.*pred)({LABELS})"
_PREDICTED = r"\w*pred\w*|y_?hat|clusters?|assign\w*"
_DATA_WORDS = "样本|数据|特征|samples|features"
_LABEL_WORDS = "标签|类别|真实|label"
_DISCRETE = (
    r"entropy|(shannon|jisuan|calc|_|\b)ent\b|gain|gini|bayes|condition_prob|categor|id3|prun"
    r"|熵|增益|离散"
)
_CONTINUOUS = r"gauss|measurement|threshold|连续|阈值|sklearn"
_BINARY = (
    r"\b(tp|fp|fn)\b|auc|precision|recall|sigmoid|logistic|confusion|lda|二分类"
    r"|0 ?(和|或|与|and|or) ?1\b|1 ?- ?(y|label)|(y|label)\w*(\[\w+\])? ?== ?[01]\b"
)
_SIGNED = r"\bsign\(|svm|\bsmo|hinge|perceptron|adaboost|1 ?(or|and|或|和) ?-1|(return|else) -1"
_REGRESSION = (
    r"(\b|_)(r?mse|mae|r2)(\b|_)|(?<!logistic)(?<!logistic.)regress|lstsq|ridge|lasso"
    r"|线性回归|squared_?err|normal_?eq"
)
IMAGES = r"(\w+, *){3}\w+ *= *[\w.]+\.shape|im2col|conv|pool"
_LAST_COLUMN = r"\[-1\]|, ?-1\]|last (item|column)|最后一列"

_matrix, _vector = partial(Recipe, form="matrix"), partial(Recipe, form="vector")
_labels = partial(_vector, names=_TRUTH, words=_LABEL_WORDS, is_label=True)
_predicted = partial(_vector, names=_PREDICTED, words="预测|predicted")

# fmt: off
ARRAYS = [
    _matrix("a matrix of measurements, one sample in each row", code="@points",
            names=DATA, words=_DATA_WORDS, prior=1.2),
    _matrix("a matrix of category codes, one sample in each row", code="@codes",
            names=DATA, words=_DATA_WORDS, cue=_DISCRETE, against=_CONTINUOUS, prior=0.2),
    _matrix("rows of category codes that occur in the training data", code="@seen",
            names=DATA, words=_DATA_WORDS, cue=_DISCRETE, against=_CONTINUOUS, prior=-0.1),
    _matrix("rows of category codes, each ending with its label",
            code="np.c_[@codes, @groups]", names=r"data_?set\w*|rows",
            words=_DATA_WORDS, cue=rf"(?s)^(?=.*({_LAST_COLUMN}))(?=.*({_DISCRETE}))", prior=0.4),
    _matrix("rows of measurements, each ending with its target", code="np.c_[@points, @targets]",
            names=r"data_?(set)?", words=_DATA_WORDS, cue=r"\[:, ?-1\]", prior=-0.3),
    _matrix("points in tight groups",
            code="centres[@groups] + rng.normal(0, 0.15, (@rows, columns))",
            names=DATA, words=_DATA_WORDS, cue="dbscan", against=r"def dbscan", prior=-0.7),
    _matrix("a matrix of counts", code="rng.poisson(0.5 + patterns[@groups])",
            names=DATA, cue=r"multinomial|word|词", prior=-0.6),
    _matrix("a matrix of positive numbers", code="rng.uniform(0.5, 5, (@rows, columns))",
            names=DATA, prior=-0.5),
    _matrix("further points, with as many columns", code="new_points",
            names=r"cluster_?[2b]|c2|x2|z|y|b|others?", cue=r"cluster_?[2b]|kernel|c2",
            words=_DATA_WORDS),
    _matrix("a matrix of numbers, of the same shape", code="rng.normal(size=(@rows, columns))",
            names=r"y|t|a|b|z|logits|scores?|dout|\w*grad\w*", cue=r"class \w*(squared|mse)",
            prior=-0.4),
    _matrix("one centre in each row", code="centres + rng.normal(0, 0.5, (classes, columns))",
            names=r"\w*cent(er|re|roid)s\w*|means|mus?", words="中心|质心|centres", prior=0.5),
    _matrix("weights, with one row for each input", code="rng.normal(size=(columns, outputs))",
            names=r"w\d?|weights?", cue=r"forward|layer", prior=-0.5),
    _matrix("rounds of tosses, each 0 or 1",
            code="rng.binomial(1, rng.choice([0.3, 0.75], (@rows, 1)), (@rows, 8))",
            names=r"obs\w*|toss\w*", words="硬币|tosses", prior=1),
    _matrix("probabilities, of which each row adds up to 1",
            code="rng.dirichlet(np.ones(classes), @rows)",
            names=r"y_?pro\w+|probs?|proba\w*|resp\w*|gamma", words="概率|probabilit"),
    _matrix("one-hot labels", code="np.eye(columns)[rng.integers(0, columns, @rows)]",
            names=LABELS, cue=r"one.?hot|独热", prior=-0.8),
    _matrix("a square matrix, of which each column adds up to 1",
            code="rng.dirichlet(np.ones(outputs), outputs).T",
            names=r"m|a|p|s|trans\w*|matrix", words="转移|transition", cue=r"rank|markov",
            prior=-1),
    _matrix("a square matrix of links, each 0 or 1",
            code="np.maximum(rng.integers(0, 2, (6, 6)) * (1 - np.eye(6)), "
                 "np.roll(np.eye(6), 1, 0))",
            names=r"adj\w*|graph|links|g", words="邻接|adjacen", prior=0.5),
    _matrix("the samples' inner products", code="points @ points.T",
            names=r"k|gram\w*|kernel_?mat\w*", words="核矩阵|kernel matrix", prior=-1),
    _matrix("the distances between the samples",
            code="np.linalg.norm(points[:, None] - points, axis=2)",
            names=r"dist\w*|d", words="距离矩阵|distance matrix", prior=-0.5),
    _matrix("a covariance matrix", code="np.cov(rng.normal(size=(columns, 12)))",
            names=r"cov\w*|sigma|a", words="协方差|covariance", prior=-0.2),
    Recipe("a batch of images", "images", "rng.normal(size=(2, columns, 7, 9))",
           names=r"x|im\w*|input\w*", cue=IMAGES, prior=-0.5),
    Recipe("filters", "images", "rng.normal(size=(outputs, columns, 3, 2))",
           names=r"w\d?|filters?|kernels?|weights?", cue=IMAGES, prior=-0.6),
    Recipe("square pictures, one for each sample", "images",
           "np.stack([np.resize(row, (8, 8)) for row in @points])", names=r"\w*images?", prior=1),

    _labels("labels, counted from 0", code="@groups", prior=1.2),
    _labels("labels, each 0 or 1", code="@groups", has_two_classes=True,
            cue=_BINARY, against=r"one_vs|\bov[or]\b|softmax", prior=0.3),
    _labels("labels, each 1 or -1", code="2 * @groups - 1", has_two_classes=True,
            cue=_SIGNED, against="sklearn", prior=0.4),
    _labels("labels, counted from 1", code="@groups + 1"),
    _labels("real targets", code="@targets", cue=_REGRESSION, against="sigmoid", prior=0.1),
    _vector("the index of each row's right column", code="rng.integers(0, columns, @rows)",
            names=_TRUTH, words=_LABEL_WORDS, cue="softmax", against="fit|train", prior=0.2),
    _predicted("labels, counted from 0", code="guesses", prior=1.2),
    _predicted("labels, each 0 or 1", code="guesses", has_two_classes=True, cue=_BINARY, prior=0.3),
    _predicted("labels, counted from 1", code="groups + 1",
               cue=r"== ?\(?\w ?\+ ?1|\w ?- ?1\]", prior=0.1),
    _predicted("real predictions", code="targets + rng.normal(0, 2, rows)",
               cue=_REGRESSION, prior=0.1),
    _vector("probabilities between 0 and 1, all different",
            code="rng.uniform(0.02, 0.8, @rows) + 0.15 * (@groups > 0)",
            names=r"\w*(prob|score)\w*|p|y_?hat|y_?pred\w*", words="概率|probability",
            cue=r"auc|log\(", prior=0.6),
    _vector("a point", code="rng.normal(0, 2, columns)",
            names=r"vec\w*|\w*vec(tor)?|[uvpq]\d?|w|\w*theta|weights?|coef\w*|point\d?|query|inx"
                  r"|\w*mass|cent(er|re|roid)|mean|mu|row",
            words="坐标|向量|质心|one point", prior=0.7),
    _vector("a point", code="rng.normal(0, 3, columns)", names=r"[xyab]\d?|\w*sample\d?",
            words="坐标|向量|单个|(one|first|second) (point|sample)",
            cue=r"\A\w*(dist|sim|cos|kernel|euclid|manhattan)"),
    _vector("numbers", code="rng.normal(1, 2, @rows)",
            names=r"[xtzab]|data|arr\w*|values|\w*list|scores", prior=0.5),
    _vector("whole numbers", code="rng.integers(-20, 50, @rows)",
            names=r"num(ber)?s|lst|\w*list|items|seq\w*|arr|xs", is_list=True, prior=0.8),
    _vector("a gradient, which the call gives the output's shape", code="rng.normal(size=23)",
            names=r"d_?(out|y|z|a)\w*|\w*grad\w*|delta", cue="def backward", prior=1),
    _vector("one bias for each output", code="rng.normal(size=outputs)",
            names=r"b\d?|bias\w*", cue=r"forward|layer"),
    _vector("weights, the intercept's too", code="rng.normal(size=columns + 1)",
            names=r"\w*theta|w|weights?|coef\w*"),
    _vector("shares that add up to 1", code="rng.dirichlet(np.full(classes, 5))",
            names=r"weights|priors?|pis?|alphas?|probabilities|probs|[pq]", prior=0.2),
    _vector("the samples' weights, which add up to 1", code="rng.dirichlet(np.full(rows, 5))",
            names=r"\w*weights?|d|w", cue="boost"),
    _vector("one positive number for each group", code="rng.uniform(0.5, 3, classes)",
            names=r"var\w*s|sigmas?|stds?|means|mus", prior=0.3),
    _vector("two chances", code="rng.uniform([0.2, 0.55], [0.45, 0.8])",
            names=r"init\w*|thetas?|priors?", cue=r"coin|硬币|observ", is_list=True),
    _vector("numbers between 0 and 1", code="rng.random(classes)", words=r"\[0, ?1\)|chances"),
    _vector("each sample's fold", code="rng.permutation(rows) % 3", names=r"folds?\w*"),
    _vector("odd numbers to choose from", code="rng.permutation([1, 3, 5, 7])[:3]",
            names=r"candidates|ks|k_\w+s", is_list=True),
]
# fmt: on
