"result.to_csv('./step3/result.csv', index=False) -> result.to_csv('./step3/result.csv', index=True)": The page allows a column of row numbers.
