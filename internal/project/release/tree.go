package release

// Tree is the full trace of one seed's beam search.
type Tree struct {
	// Nodes holds every candidate, level by level. The first is the seed.
	Nodes []Node `json:"nodes"`
}

// Node is a word that the search considered.
type Node struct {
	Word    string `json:"word"`
	English string `json:"english,omitempty"`
	// Parent indexes Nodes, and is -1 for the seed.
	Parent int `json:"parent"`
	// Level is 1 for the seed.
	Level int `json:"level"`
	// Sign is 1 or -1.
	Sign    int  `json:"sign"`
	Antonym bool `json:"antonym,omitempty"`
	// Merit is the word's number of distinct outgoing relations.
	Merit  int `json:"merit"`
	Pruned Cut `json:"pruned,omitempty"`
	// Conflict is the seed of a tree that gave this word the other sign.
	Conflict string `json:"conflict,omitempty"`
}

// IsOverruled reports whether the node is a seed that was reached with the wrong sign. It keeps its own.
func (n Node) IsOverruled() bool { return n.Conflict == n.Word }

// IsDropped reports whether the word was left out of the lexicon, since it got both signs.
func (n Node) IsDropped() bool { return n.Conflict != "" && !n.IsOverruled() }

// Cut says which limit pruned a candidate. It is empty for one that was kept.
type Cut string

// The two cuts.
const (
	ByAlpha Cut = "alpha"
	ByBeta  Cut = "beta"
)
