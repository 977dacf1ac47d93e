package config

import "slices"

// Permitted returns the configuration that the pipeline may use: under OpenOnly, only its open part.
func (c *Config) Permitted() (permitted Config, leftOut []string) {
	if !c.OpenOnly {
		return *c, nil
	}
	return c.OpenPart()
}

// OpenPart returns c without the sources that are not open and the inputs that read them; leftOut
// has those sources' titles. A local file that no source lists is the publisher's own, and stays.
func (c *Config) OpenPart() (permitted Config, leftOut []string) {
	permitted = *c
	closed := map[string]bool{}
	permitted.Sources = without(c.Sources, func(source Source) bool {
		if !source.Open {
			leftOut = append(leftOut, source.Title)
			for _, file := range source.Files {
				closed[file.Path] = true
			}
		}
		return !source.Open
	})
	anyClosed := func(paths []string) bool {
		return slices.ContainsFunc(paths, func(path string) bool { return closed[path] })
	}
	isClosed := func(in Input) bool { return anyClosed(in.Files) }

	for _, single := range permitted.singleInputs() {
		if isClosed(*single.Input) {
			*single.Input = Input{}
		}
	}
	for _, list := range permitted.inputLists() {
		*list.inputs = without(*list.inputs, isClosed)
	}
	permitted.Dictionaries = nil
	for _, dictionary := range c.Dictionaries {
		if dictionary.Inputs = without(dictionary.Inputs, isClosed); len(dictionary.Inputs) > 0 {
			permitted.Dictionaries = append(permitted.Dictionaries, dictionary)
		}
	}
	permitted.Corpora = without(c.Corpora, func(c Corpus) bool { return isClosed(c.Input) || anyClosed(c.TestFiles) })
	permitted.Opinions = without(c.Opinions, func(c OpinionCorpus) bool { return isClosed(c.Input) || anyClosed(c.TestFiles) })
	permitted.Points = without(c.Points, func(c PointSet) bool { return isClosed(c.Input) })
	permitted.Comparisons = without(c.Comparisons, func(c Comparison) bool { return isClosed(c.Input) })
	if !slices.ContainsFunc(permitted.Graphs, func(graph Input) bool { return graph.Name == c.Beam.Graph }) {
		permitted.Beam.Graph = ""
	}
	return permitted, leftOut
}

func without[T any](list []T, drop func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), drop)
}
