package source

import (
	"html"
	"iter"
	"strings"
)

// balkaSynset is a synset of a BalkaNet wordnet. Its ID is WordNet 2.0's, such as ENG20-00001740-a.
type balkaSynset struct {
	id              string
	words, antonyms []string
}

// balkaSynsets scans the XML for the few elements that matter. Their mixed content suits no decoder.
func balkaSynsets(f file) iter.Seq[balkaSynset] {
	return func(yield func(balkaSynset) bool) {
		for element := range allBetween(f.content, "<SYNSET>", "</SYNSET>") {
			var synset balkaSynset
			synset.id, _, _ = between(element, "<ID>", "</ID>")
			for word := range allBetween(element, "<LITERAL>", "<") {
				synset.words = append(synset.words, html.UnescapeString(word))
			}
			for relation := range allBetween(element, "<ILR>", "</TYPE>") {
				if id, ok := strings.CutSuffix(relation, "<TYPE>near_antonym"); ok {
					synset.antonyms = append(synset.antonyms, id)
				}
			}
			if !yield(synset) {
				return
			}
		}
	}
}

// readBalkaNetSenses carries the synsets from WordNet 2.0 to 3.0 through the interlingual index.
func readBalkaNetSenses(p *pool, files []file) error {
	words := map[string][]string{}
	for synset := range balkaSynsets(files[0]) {
		if id, ok := strings.CutPrefix(synset.id, "ENG20-"); ok {
			words[strings.Replace(id, "-b", "-r", 1)] = synset.words
		}
	}
	byConcept := map[string][]string{}
	for _, line := range files[1].lines() {
		concept, id := twoFields(line)
		if found := words[strings.Replace(id, "-s", "-a", 1)]; found != nil {
			byConcept[concept] = append(byConcept[concept], found...)
		}
	}
	for _, line := range files[2].lines() {
		concept, id := twoFields(line)
		for _, word := range byConcept[concept] {
			p.link(id, word)
		}
	}
	return nil
}

// readBalkaNetGraph links the words of a synset to each other, and to those of its antonyms.
func readBalkaNetGraph(g *graph, f file) error {
	var synsets []balkaSynset
	words := map[string][]string{}
	for synset := range balkaSynsets(f) {
		synsets, words[synset.id] = append(synsets, synset), g.terms(synset.words)
	}
	for _, synset := range synsets {
		g.addSets(words[synset.id], words[synset.id], false)
		for _, id := range synset.antonyms {
			g.addSets(words[synset.id], words[id], true)
			g.addSets(words[id], words[synset.id], true)
		}
	}
	return nil
}
