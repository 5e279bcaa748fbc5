#encoding=utf8
# 把选项字母填在引号中：单选如 "A"，多选如 "AB"。
#*********Begin*********#
answer_1 = ""
answer_2 = ""
answer_3 = ""
answer_4 = ""
answer_5 = ""
#*********End*********#
