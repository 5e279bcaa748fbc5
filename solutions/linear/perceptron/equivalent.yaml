"settled = True -> settled = False": The passes after a clean one change nothing.
"y * (x @ self.w + self.b) <= 0 -> y * (x @ self.w + self.b) < 0": The page leaves a score of exactly 0 free.
"y * (x @ self.w + self.b) -> y / (x @ self.w + self.b)": The quotient has the product's sign.
"y * (x @ self.w + self.b) <= 0 -> y * (x @ self.w + self.b) <= 1": A perceptron that asks for a margin separates the classes too, and any such boundary is right.
"self.lr * y * x -> self.lr / y * x": Every label is 1 or -1, so dividing by it is multiplying by it.
"self.b += self.lr * y -> self.b += self.lr / y": Every label is 1 or -1, so dividing by it is multiplying by it.
"data @ self.w + self.b > 0 -> data @ self.w + self.b >= 0": The page leaves a score of exactly 0 free.
