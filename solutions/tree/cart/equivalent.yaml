"len(set(y)) > 1 -> len(set(y)) >= 1": Splitting a pure node gives leaves of the same label, so no prediction changes.
"len(set(y)) > 1 -> len(set(y)) > 0": Splitting a pure node gives leaves of the same label, so no prediction changes.
"left = column <= s -> left = column < s": A threshold lies strictly between two of the node's values, so none equals it.
