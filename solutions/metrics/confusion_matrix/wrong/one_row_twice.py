# mistake: Your results have two equal rows, as when a list is multiplied by 2 and so holds the same row twice; make each row separately.
# mistake.zh: 你的结果中两行完全相同，像是把列表乘以 2 后，两行其实是同一个对象；应当分别创建每一行。
# max-score: 0
def confusion_matrix(y_true, y_predict):
    matrix = [[0, 0]] * 2
    for truth, prediction in zip(y_true, y_predict):
        matrix[truth][prediction] += 1
    return matrix
