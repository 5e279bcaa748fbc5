def relu(value):
    if value <= 0:
        return 0
    else:
        return value
