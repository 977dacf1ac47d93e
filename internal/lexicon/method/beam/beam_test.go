package beam_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/beam"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// graph reads rows such as "iyi: hoş !kötü", in which ! marks an antonym.
func graph(tag string, rows ...string) *beam.Graph {
	var edges []lexical.Edge
	for _, row := range rows {
		from, relatives, _ := strings.Cut(row, ":")
		for relative := range strings.FieldsSeq(relatives) {
			to, antonym := strings.CutPrefix(relative, "!")
			edges = append(edges, lexical.Edge{From: from, To: to, Antonym: antonym})
		}
	}
	return beam.NewGraph(edges, tag)
}

func trace(tree release.Tree) []string {
	var lines []string
	for _, node := range tree.Nodes[1:] {
		line := fmt.Sprintf("%d %s>%s %+d merit %d %s", node.Level, tree.Nodes[node.Parent].Word, node.Word, node.Sign, node.Merit, node.Pruned)
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

func TestSearchKeepsTheFullTrace(t *testing.T) {
	g := graph("tr",
		"iyi: uygun !kötü hoş yararlı",
		"hoş: iyi tatlı şirin sevimli",
		"kötü: fena berbat !şirin",
		"uygun: yerinde",
		"şirin: tatlı",
		"fena: kötü !yararlı",
	)
	got := trace(g.Search(beam.Seed{Word: "iyi", Sign: 1}, beam.Settings{Alpha: 2, Beta: 3, Depth: 4}))
	want := []string{
		// α does not bind the seed.
		"2 iyi>hoş +1 merit 4", "2 iyi>kötü -1 merit 3", "2 iyi>uygun +1 merit 1", "2 iyi>yararlı +1 merit 0 beta",
		"3 hoş>şirin +1 merit 1", "3 hoş>sevimli +1 merit 0 beta", "3 hoş>tatlı +1 merit 0 alpha",
		"3 kötü>fena -1 merit 2", "3 kötü>berbat -1 merit 0",
		"3 uygun>yerinde +1 merit 0 beta",
		// A pruned word may come back, and two antonyms make a synonym.
		"4 fena>yararlı +1 merit 0", "4 şirin>tatlı +1 merit 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestTiesGoByTheLanguagesAlphabet(t *testing.T) {
	// Turkish has ç after c and ı before i. English sorts ç among the c's.
	for tag, want := range map[string]string{"tr": "cömert çalışkan ılık iri", "en": "çalışkan cömert iri ılık"} {
		tree := graph(tag, "iyi: iri ılık çalışkan cömert").Search(beam.Seed{Word: "iyi", Sign: 1}, beam.Settings{Alpha: 1, Beta: 1, Depth: 2})
		var words []string
		for _, node := range tree.Nodes[1:] {
			words = append(words, node.Word)
		}
		if got := strings.Join(words, " "); got != want {
			t.Errorf("%s: %s, want %s", tag, got, want)
		}
	}
}

func TestGrowMergesAndDropsConflicts(t *testing.T) {
	forest := graph("tr", "iyi: hoş müthiş", "güzel: hoş iyi", "kötü: fena müthiş güzel").Grow(
		[]beam.Seed{{Word: "iyi", Sign: 1}, {Word: "güzel", Sign: 1}, {Word: "kötü", Sign: -1}, {Word: "yalnız", Sign: -1}},
		beam.Settings{Alpha: 4, Beta: 4, Depth: 2})
	if want := map[string]int{"hoş": 1, "fena": -1}; !maps.Equal(forest.Grown, want) || forest.Nodes != 7 || forest.Conflicts != 1 {
		t.Errorf("grew %v from %d nodes with %d conflicts, want %v, 7 and 1", forest.Grown, forest.Nodes, forest.Conflicts, want)
	}
	var conflicts []string
	for _, tree := range forest.Trees {
		for _, node := range tree.Nodes {
			if node.Conflict != "" {
				conflicts = append(conflicts, tree.Nodes[0].Word+">"+node.Word+" against "+node.Conflict)
			}
		}
	}
	if want := []string{"iyi>müthiş against kötü", "kötü>güzel against güzel", "kötü>müthiş against iyi"}; !slices.Equal(conflicts, want) {
		t.Errorf("conflicts %q, want %q", conflicts, want)
	}
}

func TestEverySearchKeepsItsBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var edges []lexical.Edge
		for range 150 {
			edges = append(edges, lexical.Edge{From: fmt.Sprint(random.IntN(30)), To: fmt.Sprint(random.IntN(30)), Antonym: random.IntN(5) == 0})
		}
		settings := beam.Settings{Alpha: 1 + random.IntN(4), Beta: 1 + random.IntN(6), Depth: 1 + random.IntN(5)}
		tree := beam.NewGraph(edges, "tr").Search(beam.Seed{Word: "0", Sign: 1}, settings)

		kept, width, children := map[string]bool{"0": true}, map[int]int{}, map[int]int{}
		for _, node := range tree.Nodes[1:] {
			parent := tree.Nodes[node.Parent]
			if parent.Pruned != "" || node.Level != parent.Level+1 || node.Level > settings.Depth || (node.Sign != parent.Sign) != node.Antonym {
				t.Fatalf("%+v: %+v cannot follow %+v", settings, node, parent)
			}
			if node.Pruned != "" {
				continue
			}
			width[node.Level]++
			children[node.Parent]++
			if kept[node.Word] || width[node.Level] > settings.Beta || node.Parent > 0 && children[node.Parent] > settings.Alpha {
				t.Fatalf("%+v: %+v is one too many in\n%s", settings, node, strings.Join(trace(tree), "\n"))
			}
			kept[node.Word] = true
		}
	}
}

func TestChecks(t *testing.T) {
	sense := func(part lexical.Part, term string, number int, positive, negative float64) lexical.Synset {
		return lexical.Synset{Part: part, Positive: positive, Negative: negative, Terms: []lexical.Member{{Term: term, Number: number}}}
	}
	wordNet := lexical.NewWordNet([]lexical.Synset{
		sense(lexical.Noun, "keen", 1, 0, 1),
		sense(lexical.Adjective, "keen", 3, 0, 0.5),
		sense(lexical.Adjective, "keen", 1, 0.25, 0.25),
		sense(lexical.Adjective, "keen", 2, 0.375, 0),
		sense(lexical.Verb, "wreck", 1, 0.1, 0.3),
		sense(lexical.Verb, "wreck", 2, 0.2, 0),
	})
	for english, want := range map[string][3]int{"keen": {0, -1, 1}, "wreck": {-1, 0, -1}, "unknown": {}} {
		var got [3]int
		for i, weighting := range []beam.Weighting{beam.FirstSense, beam.TotalSum, beam.WeightedSum} {
			got[i] = beam.SenseCheck(wordNet, weighting)(english)
		}
		if got != want {
			t.Errorf("%s: first sense, total and weighted sum are %v, want %v", english, got, want)
		}
	}
	check := beam.ListCheck(lexical.WordList{Scores: map[string]float64{"keen": -0.05}})
	if check("keen") != -1 || check("wreck") != 0 {
		t.Errorf("the list gives %d and %d, want -1 and 0", check("keen"), check("wreck"))
	}
}
