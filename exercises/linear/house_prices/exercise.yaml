title: {en: Predicting house prices, zh: 预测房价}
kind: program
output: step3/result.csv  # given/ has an empty one, for scripts that begin by deleting it
requires: [pandas, sklearn]
limits: {seconds: 10}  # room for a grid search
samples:
  - name: {en: area and age, zh: 面积和房龄}
    files:
      step3/train_data.csv: "area,age\n-3,1\n-2,-1\n-1,1\n-1,0\n0,0\n0,-1\n1,1\n1,0\n2,0\n3,-1\n"
      step3/train_label.csv: "target\n210\n290\n250\n280\n300\n330\n290\n320\n340\n390\n"
      step3/test_data.csv: "area,age\n2,1\n-2,0\n2,-1\n-2,1\n"
    expect: "result\n310\n260\n370\n230\n"
  - name: {en: three features and some noise, zh: 三个特征且带有噪声}
    files:
      step3/train_data.csv: "area,age,distance\n-2,1,1\n0,-2,-1\n1,-1,2\n2,1,-1\n-2,2,0\n-1,0,-2\n1,0,-2\n2,2,1\n-1,-1,0\n-1,1,2\n2,-2,0\n0,-1,1\n"
      step3/train_label.csv: "target\n328\n451\n412\n440\n319\n407\n451\n380\n404\n330\n478\n408\n"
      step3/test_data.csv: "area,age,distance\n-2,1,2\n1,-2,-1\n0,-1,0\n-1,2,1\n2,0,-1\n"
    expect: "result\n310\n475\n420\n325\n455\n"
hints:
  - en: The script has three parts. Read the three files, fit a model to the training houses, and write its predictions for the test houses.
    zh: 脚本分三部分：读入三个文件，用训练数据拟合模型，再把对测试数据的预测写入文件。
  - en: "`pd.read_csv` takes the first line as the column names. The prices are the column `target` of the label file."
    zh: "`pd.read_csv` 会把第一行当作列名。房价是标签文件中的 `target` 列。"
  - en: Call `fit` and then `predict` on a `LinearRegression`. Put the predictions in a DataFrame with one column, `result`, and save it with `to_csv`.
    zh: 对 `LinearRegression` 先调用 `fit`，再调用 `predict`。把预测值放进只有 `result` 一列的 DataFrame，用 `to_csv` 保存。
