"""The texts are generated and their topics numbered at random, so no label can be looked up."""

import numpy as np

from grader import Inputs, case

from ...common import with_gaps

TOPICS = [
    "goal match coach league striker referee stadium trophy",
    "shares bank profit market investor tax trade inflation",
    "rocket orbit planet launch telescope comet lunar astronaut",
    "doctor vaccine patient clinic virus surgery nurse therapy",
    "album singer guitar concert chorus drummer melody band",
]
COMMON = "the of and in to said today new report week people after"


def made_up(rng, length):
    return "".join(rng.choice(list("bcdfghjklmnpqrstvwz"), length))


def problem(rng, sizes, gaps=False, unseen=0):
    """A test text has seven words of its topic and at most one of another, so any alpha will do.

    Each training text also has a rare word, so the test texts never have the same vocabulary.
    """
    words = rng.permutation([topic.split() for topic in TOPICS])[: len(sizes)]

    def text(topic, extra):
        mixed = [*rng.permutation(words[topic])[:7], rng.choice(words.ravel()), *extra]
        return " ".join(rng.permutation([*mixed, *rng.choice(COMMON.split(), 6)]))

    label = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    truth = rng.permutation(np.arange(40) % len(sizes))
    train = [text(topic, [made_up(rng, 5)]) for topic in label]
    test = [text(topic, [made_up(rng, 6) for _ in range(unseen)]) for topic in truth]
    names = np.arange(len(sizes))
    names = with_gaps(rng, names) if gaps else names
    args = dict(train_sample=train, train_label=names[label], test_sample=test)
    return Inputs(args, secret=dict(truth=names[truth]))


@case(zh="两个主题")
def two_topics(rng):
    return problem(rng, [25, 25])


@case(repeat=2, zh="多个主题")
def several_topics(rng):
    return problem(rng, rng.integers(20, 26, rng.integers(3, 6)))


@case(zh="各主题的文本数量不同")
def topics_of_unequal_size(rng):
    return problem(rng, rng.permutation([18, 27, 40]))


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    return problem(rng, [20, 22, 24], gaps=True)


@case(edge=True, zh="训练时没见过的词")
def words_not_seen_in_training(rng):
    return problem(rng, [20, 22, 24], unseen=3)
