package findings

// Settings are the method's thresholds. scripts/findings measures what a change to each does.
type Settings struct {
	// Topic is what a clause's topic counts for, beside a labelled one. It is often wrong in a new trade.
	Topic float32
	// A complaint goes to an issue if its chance is Possible by itself, and Sure in its file. At a chance of Vague it goes nowhere.
	Possible, Sure, Vague float32
	// It stays if the sum of that first chance and its cosine with the complaints is the share Belongs of their mean, or less where that is low.
	Belongs float32
	// The prior of an issue that has the share Common of a file's complaints is doubled. The share Trade shows the file to be of a trade.
	Common, Trade float32
	// Agreement is the least cosine between an issue's terms in the file and in its lessons, plus half its complaints' mean chance.
	Agreement float32
	// Of all the clauses with a key, the share Purity must be free and of one kind, or NounPurity for nouns.
	// Of those, the share Focus must have one topic.
	Purity, NounPurity, Focus float32
	// A clause under the cosine Stray leaves a discovered group, and one over Near joins any group. Groups over Twin are one.
	Stray, Near, Twin float32
	// Cover is the share of an example that a clause must have.
	Cover float32
}

// Chosen are the settings in use.
var Chosen = Settings{
	Topic: 0.6, Possible: 0.08, Sure: 0.45, Vague: 0.5, Belongs: 0.55, Common: 0.015, Trade: 0.15, Agreement: 0.48,
	Purity: 0.5, NounPurity: 0.7, Focus: 0.5, Stray: 0.37, Near: 0.5, Twin: 0.48, Cover: 0.6,
}
