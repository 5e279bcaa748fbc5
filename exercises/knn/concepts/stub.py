#encoding=utf8
# Put your letters between the quotes: "A" for one option, or "AB" for several.
#*********Begin*********#
answer_1 = ""
answer_2 = ""
answer_3 = ""
answer_4 = ""
answer_5 = ""
#*********End*********#
