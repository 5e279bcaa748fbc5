#encoding=utf8
# exercise: linear/house_prices
#
# input:  ./step3/train_data.csv, ./step3/train_label.csv, ./step3/test_data.csv
# output: ./step3/result.csv, with the predicted prices in a column called result

#*********Begin*********#

#*********End*********#
