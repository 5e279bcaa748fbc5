from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline


def news_predict(texts, labels, queries):
    model = make_pipeline(TfidfVectorizer(stop_words="english"), MultinomialNB(alpha=0.001))
    return model.fit(texts, labels).predict(queries).tolist()
