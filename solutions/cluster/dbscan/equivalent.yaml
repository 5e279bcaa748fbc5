"count = 0 -> count = 1": The numbering of the clusters is free.
"count += 1 -> count += 2": The clusters' numbers need not be consecutive.
