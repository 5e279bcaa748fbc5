#encoding=utf8
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.naive_bayes import MultinomialNB


def news_predict(train_sample, train_label, test_sample):
    '''
    输入:
        train_sample(list): m 篇训练文本，每篇是一个字符串
        train_label(ndarray): 训练文本的标签，形状为 (m,)
        test_sample(list): t 篇待分类的文本
    输出:
        predict(ndarray): 预测的标签，形状为 (t,)
    '''
    #*********Begin*********#

    #*********End*********#
    return predict
