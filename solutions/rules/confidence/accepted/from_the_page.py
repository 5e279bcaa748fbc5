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
    for whole in supports:
        for left in supports:
            if left < whole and supports[whole] / supports[left] >= min_confidence:
                rules[left, whole - left] = supports[whole] / supports[left]
    #*********End*********#
    return rules
