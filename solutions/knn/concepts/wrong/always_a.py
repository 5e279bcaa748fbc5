# mistake: You gave the same letter for every question; work through each on its own.
# mistake.zh: 你每道题都选了同一个字母；请逐题思考。
# max-score: 20
#*********Begin*********#
answer_1 = "A"
answer_2 = "A"
answer_3 = "A"
answer_4 = "A"
answer_5 = "A"
#*********End*********#
