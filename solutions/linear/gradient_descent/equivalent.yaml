"abs(step) < epslion -> abs(step) <= epslion": The page leaves the stopping rule free.
