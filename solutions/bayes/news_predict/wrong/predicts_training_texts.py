# mistake: Your results are the labels of the training texts; predict those of `test_sample`.
# mistake.zh: 你返回的是训练文本的标签；应当预测 `test_sample` 的标签。
# max-score: 0
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB


def news_predict(train_sample, train_label, test_sample):
    words = TfidfVectorizer()
    model = MultinomialNB().fit(words.fit_transform(train_sample), train_label)
    return model.predict(words.transform(train_sample))
