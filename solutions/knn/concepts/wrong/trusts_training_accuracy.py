# mistake: Your answers trust accuracy on the training set, where each sample is its own nearest neighbour.
# mistake.zh: 你的答案轻信了训练集上的准确率，而在训练集上，每个样本的最近邻都是它自己。
#*********Begin*********#
answer_1 = "C"
answer_2 = "A"
answer_3 = "D"
answer_4 = "A"
answer_5 = "BCE"
#*********End*********#
