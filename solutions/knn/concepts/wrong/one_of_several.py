# mistake: You chose only one option where several are right; judge each option separately.
# mistake.zh: 多选题你只选了一项；请逐个判断每个选项。
#*********Begin*********#
answer_1 = "C"
answer_2 = "B"
answer_3 = "D"
answer_4 = "A"
answer_5 = "B"
#*********End*********#
