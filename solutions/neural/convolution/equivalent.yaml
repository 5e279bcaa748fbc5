"self.W.reshape(filters, -1) -> self.W.reshape(filters, -2)": NumPy works out any negative length, as it does -1.
"dout.transpose(0, 2, 3, 1).reshape(-1, filters) -> dout.transpose(0, 2, 3, 1).reshape(-2, filters)": NumPy works out any negative length, as it does -1.
