# mistake: Some of your rules have nothing on the right. The left side must be smaller than the whole set.
# mistake.zh: 你的一些规则右侧是空的。左侧必须是整个项集的真子集。
# max-score: 0
def association_rules(supports, min_confidence):
    rules = {}
    for items in supports:
        for left in supports:
            if left <= items:
                confidence = supports[items] / supports[left]
                if confidence >= min_confidence:
                    rules[left, items - left] = confidence
    return rules
