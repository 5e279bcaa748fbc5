def clean(df):
    df.drop_duplicates(inplace=True)
    df.drop(df.index[df['name'].isna()], inplace=True)
    for subject in list(df.columns[1:]):
        if df[subject].count() == 0:
            del df[subject]
        else:
            df.loc[df[subject].isna(), subject] = df[subject].median()
    return df.reset_index(drop=True)
