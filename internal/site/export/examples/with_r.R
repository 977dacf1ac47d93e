lexicon <- read.delim("lexicon.tsv", encoding = "UTF-8")
best <- lexicon[order(-lexicon$score), c("term", "score", "english")]
print(head(best, 5))

# How many scores each basis decides, by sign.
print(table(lexicon$basis, sign(lexicon$score)))
