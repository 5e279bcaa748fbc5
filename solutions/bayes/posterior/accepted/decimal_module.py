from decimal import ROUND_DOWN, Decimal
_, *numbers = map(Decimal, open(0).read().split())
joint = [p * q for p, q in zip(numbers[::2], numbers[1::2])]
total = sum(joint)
for x in [total, *(j / total for j in joint)]:
    print(x.quantize(Decimal('1e-8'), ROUND_DOWN).normalize())
