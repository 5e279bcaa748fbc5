"('left', 'right') if gap < 0 else ('right', 'left') -> ('left', 'right') if gap <= 0 else ('right', 'left')": When the gap is 0, either side may be called near.
"abs(gap) < distance(best) -> abs(gap) <= distance(best)": The far side may then hold an equally near point, so entering it is allowed.
