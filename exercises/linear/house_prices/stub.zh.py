#encoding=utf8
# exercise: linear/house_prices
#
# 输入: ./step3/train_data.csv, ./step3/train_label.csv, ./step3/test_data.csv
# 输出: ./step3/result.csv，预测的房价放在名为 result 的列中

#*********Begin*********#

#*********End*********#
