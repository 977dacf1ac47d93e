import pandas as pd

# Without keep_default_na=False, a term such as "nan" goes missing.
lexicon = pd.read_csv("lexicon.tsv", sep="\t", keep_default_na=False)
polite = lexicon[~lexicon.usage.isin(["vulgar", "offensive"])]
print(polite.nsmallest(5, "score")[["term", "score", "english"]])

emotions = lexicon[lexicon.emotions != ""]
emotions = emotions.assign(emotion=emotions.emotions.str.split(","))
print(emotions.explode("emotion").groupby("emotion").score.mean())
