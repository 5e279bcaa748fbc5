# exercise: tree/post_pruning
import numpy as np


def post_pruning(tree, val_feature, val_label):
    #*********Begin*********#
    def errors(node, samples):
        wrong = 0
        for x, y in samples:
            at = node
            while type(at) is dict:
                at = at['branches'].get(x[at['feature']], at['label'])
            if at != y:
                wrong += 1
        return wrong
    def cut(node, samples):
        if type(node) is not dict:
            return node
        for value in list(node['branches']):
            mine = [(x, y) for x, y in samples if x[node['feature']] == value]
            node['branches'][value] = cut(node['branches'][value], mine)
        if errors(node['label'], samples) <= errors(node, samples):
            return node['label']
        return node
    pruned = cut(tree, list(zip(val_feature.tolist(), val_label.tolist())))
    #*********End*********#
    return pruned
