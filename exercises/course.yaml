title: {en: Classic data-mining algorithms, zh: 数据挖掘经典算法}
seed: 20240901
languages: [en, zh]
chapters:
  - id: knn
    title: {en: k-nearest neighbours, zh: k 近邻}
    levels: [topK, knn_clf]
  - id: kmeans
    title: {en: k-means clustering, zh: k 均值聚类}
    levels: [randCent]
