# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB


def news_predict(train_sample, train_label, test_sample):
    words = TfidfVectorizer()
    model = MultinomialNB().fit(words.fit_transform(train_sample), train_label)
    return model.predict_proba(words.transform(test_sample)).argmax(axis=1)
