import csv
from nltk.tokenize import MWETokenizer, wordpunct_tokenize

scores = {}
for name, column in ("forms.tsv", "form"), ("lexicon.tsv", "term"):
    with open(name, encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            scores[row[column]] = float(row["score"])

text = TEXT
words = wordpunct_tokenize(text.LOWER)
phrases = MWETokenizer([term.split() for term in scores], separator=" ")
print([(t, scores[t]) for t in phrases.tokenize(words) if t in scores])
