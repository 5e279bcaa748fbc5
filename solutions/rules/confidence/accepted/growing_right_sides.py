def association_rules(supports, min_confidence):
    rules = {}

    def move_right(whole, left):
        for item in left if len(left) > 1 else ():
            smaller = left - {item}
            confidence = supports[whole] / supports[smaller]
            if confidence >= min_confidence and (smaller, whole - smaller) not in rules:
                rules[smaller, whole - smaller] = confidence
                move_right(whole, smaller)

    for whole in supports:
        move_right(whole, whole)
    return rules
