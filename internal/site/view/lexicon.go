package view

// Lexicon is the page with the table of all terms.
type Lexicon struct {
	Total int
	// Models head the columns of scores. Confidence follows the first, if that is general.
	Models        []string
	HasConfidence bool
	// Order is the column that the table starts sorted by.
	Order   int
	Letters []Link
}

// LexiconRow is a term in the table.
type LexiconRow struct {
	Word
	English string
	// Figures are the cells after the English words.
	Figures []Cell
}

// Letter is the page of the terms that start with one letter.
type Letter struct {
	Link
	Words []Word
}
