package lexical

// OpinionCorpus is a set of sentences whose opinions have known targets.
type OpinionCorpus struct {
	Name        string
	Train, Test []OpinionSentence
}

// OpinionSentence is a sentence, or a few, with all its opinions.
type OpinionSentence struct {
	Text     string
	Opinions []KnownOpinion
}

// KnownOpinion is an opinion as a corpus's annotators saw it.
type KnownOpinion struct {
	// Target is empty where none is named. Start and End are its bytes in the text, or 0 if the text does not have it.
	Target     string
	Start, End int
	// Sign is 1, -1, or 0 for a neutral opinion.
	Sign int
	// Topic is empty for a category that the project does not map to one.
	Topic string
}
