title: {en: Classic data-mining algorithms, zh: 数据挖掘经典算法}
seed: 20240901
languages: [en, zh]
chapters:
  - id: data
    title: {en: Preparing data, zh: 数据准备}
    levels: [clean, group, encode]
  - id: knn
    title: {en: k-nearest neighbours, zh: k 近邻}
    levels: [distance, topK, kNNClassifier, knn_clf, choose_k, kd_tree, classification, concepts]
  - id: linear
    title: {en: Linear models, zh: 线性模型}
    levels: [normal_equation, house_prices, gradient_descent, perceptron, one_vs_one]
  - id: metrics
    title: {en: Evaluating a model, zh: 模型评估}
    levels: [confusion_matrix, precision_recall, auc, sklearn_metrics, regression, cross_validator]
  - id: logistic
    title: {en: Logistic regression, zh: 逻辑回归}
    levels: [sigmoid, loss, fit, boundary, one_vs_rest]
  - id: bayes
    title: {en: Naive Bayes, zh: 朴素贝叶斯}
    levels: [posterior, NaiveBayesClassifier, laplace, gaussian, news_predict]
  - id: tree
    title: {en: Decision trees, zh: 决策树}
    levels: [jisuanEnt, calcInfoGain, calcInfoGainRatio, calcGini, id3, pre_pruning, post_pruning,
      pruned_classifier, cart, sklearn_tree]
  - id: svm
    title: {en: Support vector machines, zh: 支持向量机}
    levels: [hinge, kernel, linear, smo]
  - id: ensemble
    title: {en: Ensembles, zh: 集成学习}
    levels: [bagging, random_forest, adaboost, sklearn_adaboost]
  - id: neural
    title: {en: Neural networks, zh: 神经网络}
    levels: [relu, activation, fully_connected, loss, convolution]
  - id: kmeans
    title: {en: k-means clustering, zh: k 均值聚类}
    levels: [loadDataSet, distEclud, randCent, kMeans, kmeans_pp, kmeans_cluster, plot_clusters]
  - id: cluster
    title: {en: Hierarchical and density clustering, zh: 层次聚类与密度聚类}
    levels: [centroid, distances, agnes, dbscan, external, internal, sklearn_indices]
  - id: em
    title: {en: The EM algorithm, zh: EM 算法}
    levels: [mle, hard_step, em_single, em, gmm]
  - id: pca
    title: {en: Principal component analysis, zh: 主成分分析}
    levels: [covariance, pca, choose_k, sklearn_pca]
  - id: reduce
    title: {en: More ways to reduce dimensions, zh: 其他降维方法}
    levels: [lda, mds, isomap]
  - id: rules
    title: {en: Association rules, zh: 关联规则}
    levels: [apriori, confidence]
  - id: graph
    title: {en: Link analysis, zh: 链接分析}
    levels: [pagerank]
