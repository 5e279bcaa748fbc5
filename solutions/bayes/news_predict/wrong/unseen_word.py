# mistake: Your code looks up every test word in the vocabulary; a word that is not there should be left out.
# mistake.zh: 你的代码在词表中查找测试文本的每一个词；不在词表中的词应当忽略。
# min-score: 50
# max-score: 90
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB


def news_predict(train_sample, train_label, test_sample):
    words = TfidfVectorizer()
    model = MultinomialNB().fit(words.fit_transform(train_sample), train_label)
    places = [[words.vocabulary_[word] for word in text.split()] for text in test_sample]
    return model.predict([np.bincount(each, minlength=len(words.idf_)) * words.idf_ for each in places])
