from sklearn.datasets import fetch_20newsgroups
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.naive_bayes import MultinomialNB


def news_predict(train_sample, train_label, test_sample):
    first = CountVectorizer()
    train = TfidfTransformer().fit_transform(first.fit_transform(train_sample))
    second = CountVectorizer(vocabulary=first.vocabulary_)
    test = TfidfTransformer().fit_transform(second.fit_transform(test_sample))
    return MultinomialNB(alpha=0.8).fit(train.toarray(), train_label).predict(test.toarray())
