"straight.argsort().argsort() <= k -> straight.argsort().argsort() < k": The page lets a sample count as one of its own k neighbours.
