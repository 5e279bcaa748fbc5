# mistake: Your answers treat the two ways of voting alike; add up 1 / distance for each class.
# mistake.zh: 你的答案没有区分两种投票方式；请对每个类别分别累加 1 / 距离。
#*********Begin*********#
answer_1 = "B"
answer_2 = "B"
answer_3 = "D"
answer_4 = "A"
answer_5 = "BCE"
#*********End*********#
