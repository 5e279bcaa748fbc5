#encoding=utf8


def association_rules(supports, min_confidence):
    '''
    输入:
        supports(dict): 键是频繁项集（frozenset），值是它的支持度
        min_confidence(float): 最小置信度
    输出:
        rules(dict): 键是由两个 frozenset 组成的 (left, right)，值是该规则的置信度
    '''
    #*********Begin*********#

    #*********End*********#
    return rules
