#encoding=utf8


def association_rules(supports, min_confidence):
    '''
    input:
        supports(dict): from each frequent item set, a frozenset, to its support
        min_confidence(float): the least confidence of a rule that is kept
    output:
        rules(dict): from (left, right), two frozensets, to that rule's confidence
    '''
    #*********Begin*********#
    rules = {}
    for items in supports:
        for left in supports:
            if left < items:
                confidence = supports[items] / supports[left]
                if confidence >= min_confidence:
                    rules[left, items - left] = confidence
    #*********End*********#
    return rules
