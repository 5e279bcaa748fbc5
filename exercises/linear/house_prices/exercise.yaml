title: {en: Predicting house prices, zh: 预测房价}
kind: program
output: step3/result.csv  # given/ has an empty one, for scripts that begin by deleting it
requires: [pandas, sklearn]
limits: {seconds: 10}  # room for a grid search
samples:
  - name: {en: area and age, zh: 面积和房龄}
    files:
      step3/train_data.csv: "area,age\n-30,4\n-20,-6\n-10,8\n-10,-2\n0,0\n0,-8\n10,6\n10,-4\n20,5\n30,-3\n"
      step3/train_label.csv: "target\n228\n278\n256\n286\n300\n324\n302\n332\n325\n369\n"
      step3/test_data.csv: "area,age\n20,10\n-25,0\n35,-5\n0,6\n"
    expect: "result\n310\n250\n385\n282\n"
  - name: {en: three features and some noise, zh: 三个特征且带有噪声}
    files:
      step3/train_data.csv: "area,age,distance\n-1,1,-1\n0,-8,-1\n10,-9,4\n18,7,-3\n-19,5,0\n-15,6,-3\n13,1,-5\n18,6,3\n-10,-3,-5\n-8,-1,-2\n15,5,0\n-3,-7,0\n"
      step3/train_label.csv: "target\n404\n431\n402\n425\n377\n388\n453\n383\n447\n416\n397\n410\n"
      step3/test_data.csv: "area,age,distance\n-9,-4,-4\n13,-7,5\n-10,-1,3\n-4,9,5\n6,-7,-4\n"
    expect: "result\n440\n390\n360\n321\n463\n"
hints:
  - en: The script has three parts. Read the three files, fit a model to the training houses, and write its predictions for the test houses.
    zh: 脚本分三部分：读入三个文件，用训练数据拟合模型，再把对测试数据的预测写入文件。
  - en: "`pd.read_csv` takes the first line as the column names. The prices are the column `target` of the label file."
    zh: "`pd.read_csv` 会把第一行当作列名。房价是标签文件中的 `target` 列。"
  - en: Call `fit` and then `predict` on a `LinearRegression`. Put the predictions in a DataFrame with one column, `result`, and save it with `to_csv`.
    zh: 对 `LinearRegression` 先调用 `fit`，再调用 `predict`。把预测值放进只有 `result` 一列的 DataFrame，用 `to_csv` 保存。
