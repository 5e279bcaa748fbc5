# mistake: Your results leave out the rules whose confidence equals the minimum. Those are kept too.
# mistake.zh: 你的结果漏掉了置信度恰好等于最小置信度的规则，它们也应当保留。
# min-score: 50
# max-score: 90
def association_rules(supports, min_confidence):
    rules = {}
    for items in supports:
        for left in supports:
            if left < items:
                confidence = supports[items] / supports[left]
                if confidence > min_confidence:
                    rules[left, items - left] = confidence
    return rules
