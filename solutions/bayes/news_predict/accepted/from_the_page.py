#encoding=utf8
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.naive_bayes import MultinomialNB


def news_predict(train_sample, train_label, test_sample):
    '''
    input:
        train_sample(list): the m training texts, each a string
        train_label(ndarray): their labels, shape (m,)
        test_sample(list): the t texts to classify
    output:
        predict(ndarray): the predicted labels, shape (t,)
    '''
    #*********Begin*********#
    counter, weigher = CountVectorizer(), TfidfTransformer()
    table = weigher.fit_transform(counter.fit_transform(train_sample))
    model = MultinomialNB(alpha=0.5).fit(table, train_label)
    predict = list(model.predict(weigher.transform(counter.transform(test_sample))))
    #*********End*********#
    return predict
