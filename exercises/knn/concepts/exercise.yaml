title: {en: kNN in five questions, zh: kNN 概念测验}
kind: choice
questions:
  - text:
      en: A point's three nearest neighbours are a cat at distance 1, a dog at distance 3 and a dog at distance 4. With k = 3, what is predicted by a plain majority, and what by votes that weigh 1 / distance?
      zh: 某个点最近的三个邻居依次是：距离为 1 的猫、距离为 3 的狗、距离为 4 的狗。取 k = 3，简单多数投票和按 1 / 距离加权投票的预测分别是什么？
    options:
      - {en: Cat by both., zh: 两种方式都是猫。}
      - {en: Dog by both., zh: 两种方式都是狗。}
      - {en: "Dog by majority, and cat by weight.", zh: 多数投票是狗，加权投票是猫。}
      - {en: "Cat by majority, and dog by weight.", zh: 多数投票是猫，加权投票是狗。}
  - text:
      en: No two samples of a training set have the same features. You classify those same samples with k = 1, and get 100% right. What does this show?
      zh: 某训练集中任意两个样本的特征都不相同。取 k = 1 对这些训练样本本身分类，准确率为 100%。这说明了什么？
    options:
      - {en: That k = 1 is the best choice for new samples., zh: 对新样本来说，k = 1 是最好的选择。}
      - {en: Nothing about how well new samples will be classified., zh: 完全不能说明对新样本的分类效果。}
      - {en: That none of the training samples has a wrong label., zh: 训练样本中没有标错的标签。}
      - {en: That the classes lie far apart from one another., zh: 各个类别彼此相距很远。}
  - text:
      en: People are described by height in metres (1.5 to 2.0) and monthly income in yuan (3,000 to 30,000). With Euclidean distance and no scaling, what decides who is near whom?
      zh: 用身高（1.5 到 2.0 米）和月收入（3000 到 30000 元）两个特征描述一个人。使用欧氏距离且不做缩放时，谁与谁相近主要由什么决定？
    options:
      - {en: Both features about equally., zh: 两个特征的作用大致相同。}
      - {en: Whichever feature says more about the class., zh: 与类别关系更密切的那个特征。}
      - {en: Almost only the height., zh: 几乎只由身高决定。}
      - {en: Almost only the income., zh: 几乎只由收入决定。}
  - text:
      en: A KD-tree search for the nearest neighbour of (2, 5) has finished the near side of the node (8, 2), which splits on axis 1, the second coordinate. The best distance so far is 4. Must it enter that node's far side?
      zh: 在 KD 树中搜索 (2, 5) 的最近邻。结点 (8, 2) 按第 1 轴（即第二个坐标）切分，它的近侧已经搜完，目前的最近距离是 4。是否需要进入该结点的远侧？
    options:
      - {en: "Yes: the splitting line is less than 4 from the query.", zh: 需要：切分线到查询点的距离小于 4。}
      - {en: "Yes: an exact search enters both sides of every node.", zh: 需要：精确搜索必须进入每个结点的两侧。}
      - {en: "No: the splitting line is more than 4 from the query.", zh: 不需要：切分线到查询点的距离大于 4。}
      - {en: "No: the node's own point is more than 4 from the query.", zh: 不需要：该结点上的点到查询点的距离大于 4。}
  - text:
      en: Which of these are true of kNN with a plain majority vote? **Several are right.**
      zh: 关于采用简单多数投票的 kNN，下列哪些说法是正确的？**（多选）**
    options:
      - {en: "Once it is fitted, it no longer needs to keep the training samples.", zh: 训练完成后，就不必再保存训练样本。}
      - {en: "With brute force, a prediction takes longer as the training set grows.", zh: 使用暴力搜索时，训练集越大，预测一次所需的时间越长。}
      - {en: A very large k favours the class with the most training samples., zh: k 很大时，预测会偏向训练样本最多的类别。}
      - {en: An odd k rules out tied votes for any number of classes., zh: 不论有多少个类别，只要 k 是奇数就不会平票。}
      - {en: "Ties aside, a KD tree and a ball tree find the same neighbours.", zh: 不考虑并列时，KD 树和球树找到的近邻相同。}
hints:
  - en: Three of the questions can be settled with a line of arithmetic. Write the numbers down.
    zh: 有三道题只需简单算一算就能确定，不妨把数字写下来。
  - en: For a claim that sounds general, try to make up a tiny data set on which it fails.
    zh: 遇到听起来普遍成立的说法，试着构造一个很小的数据集来推翻它。
