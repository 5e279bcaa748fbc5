#encoding=utf8
# Put your letters between the quotes: "A" for one option, or "AB" for several.
#*********Begin*********#
answer_1 = "C"
answer_2 = "B"
answer_3 = "D"
answer_4 = "A"
answer_5 = "BCE"
#*********End*********#
