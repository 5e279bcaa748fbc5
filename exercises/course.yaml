title: {en: Classic data-mining algorithms, zh: 数据挖掘经典算法}
seed: 20240901
languages: [en, zh]
chapters:
  - id: knn
    title: {en: k-nearest neighbours, zh: k 近邻}
    levels: [distance, topK, kNNClassifier, knn_clf, choose_k, kd_tree, classification, concepts]
  - id: kmeans
    title: {en: k-means clustering, zh: k 均值聚类}
    levels: [loadDataSet, distEclud, randCent, kMeans, kmeans_pp, kmeans_cluster]
  - id: pca
    title: {en: Principal component analysis, zh: 主成分分析}
    levels: [covariance, pca, choose_k, sklearn_pca]
  - id: bayes
    title: {en: Naive Bayes, zh: 朴素贝叶斯}
    levels: [posterior, NaiveBayesClassifier, laplace, gaussian]
  - id: logistic
    title: {en: Logistic regression, zh: 逻辑回归}
    levels: [sigmoid, loss, fit, boundary, one_vs_rest]
  - id: tree
    title: {en: Decision trees, zh: 决策树}
    levels: [jisuanEnt, calcInfoGain, calcInfoGainRatio, calcGini, id3, pre_pruning, post_pruning,
      sklearn_tree]
  - id: em
    title: {en: The EM algorithm, zh: EM 算法}
    levels: [mle, hard_step, em_single, em, gmm]
  - id: svm
    title: {en: Support vector machines, zh: 支持向量机}
    levels: [hinge, kernel, linear, smo]
