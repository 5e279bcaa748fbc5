# mistake: Your code learns a second vocabulary from the test texts, so the columns no longer match; only `transform` them.
# mistake.zh: 你的代码又从测试文本中学了一个词表，各列因此对不上了；对测试文本只应调用 `transform`。
# max-score: 0
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB


def news_predict(train_sample, train_label, test_sample):
    words = TfidfVectorizer()
    model = MultinomialNB().fit(words.fit_transform(train_sample), train_label)
    return model.predict(words.fit_transform(test_sample))
