"np.where(x > v, direct, -direct) -> np.where(x >= v, direct, -direct)": Every gap is still tried, with its threshold at the other end.
"np.where(x > v, direct, -direct) -> np.where(x < v, direct, -direct)": Every gap is still tried, in both directions.
"-a * self.Y * clf -> -a * self.Y / clf": Dividing by 1 or -1 is the same as multiplying.
"-a * self.Y * clf -> -a / self.Y * clf": Dividing by 1 or -1 is the same as multiplying.
"-a * self.Y * clf -> -a * self.Y / clf (2)": Dividing by 1 or -1 is the same as multiplying.
"-a * self.Y * clf -> -a / self.Y * clf (2)": Dividing by 1 or -1 is the same as multiplying.
"np.dot(self.alpha, votes) > 0 -> np.dot(self.alpha, votes) >= 0": A total of exactly 0 may have either label.
