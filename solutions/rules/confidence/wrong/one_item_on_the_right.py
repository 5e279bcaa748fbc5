# mistake: Your rules all have a single item on the right. That side may have several too.
# mistake.zh: 你的规则右侧都只有一项，其实右侧也可以有多项。
# max-score: 30
def association_rules(supports, min_confidence):
    rules = {}
    for items in supports:
        for left in supports:
            if left < items and len(items - left) == 1:
                confidence = supports[items] / supports[left]
                if confidence >= min_confidence:
                    rules[left, items - left] = confidence
    return rules
