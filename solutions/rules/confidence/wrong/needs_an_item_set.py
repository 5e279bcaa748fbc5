# mistake: Your code assumes that there is a frequent set. With none, return an empty dict.
# mistake.zh: 你的代码假定至少有一个频繁项集。一个也没有时，应当返回空字典。
# min-score: 50
# max-score: 90
def association_rules(supports, min_confidence):
    rules = {}
    for size in range(2, max(map(len, supports)) + 1):
        for items in [each for each in supports if len(each) == size]:
            for left in supports:
                if left < items and supports[items] / supports[left] >= min_confidence:
                    rules[left, items - left] = supports[items] / supports[left]
    return rules
