# mistake: Your confidences divide by the support of the right side. Divide by that of the left.
# mistake.zh: 你的置信度除以的是右侧的支持度，应当除以左侧的。
# max-score: 10
def association_rules(supports, min_confidence):
    rules = {}
    for items in supports:
        for left in supports:
            if left < items:
                confidence = supports[items] / supports[items - left]
                if confidence >= min_confidence:
                    rules[left, items - left] = confidence
    return rules
