package config

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// keyedInput is an input, with the path of its table and the formats that its role allows.
type keyedInput struct {
	*Input
	key     string
	formats []Format
}

// allInputs lists every input that has been set.
func (c *Config) allInputs() []keyedInput {
	inputs := slices.DeleteFunc(c.singleInputs(), func(s keyedInput) bool { return s.Format == "" && len(s.Files) == 0 })
	add := func(in *Input, table string, i int, formats []Format) {
		inputs = append(inputs, keyedInput{in, join(table, strconv.Itoa(i)), formats})
	}
	for i, dictionary := range c.Dictionaries {
		for j := range dictionary.Inputs {
			add(&dictionary.Inputs[j], fmt.Sprintf("dictionary.%d.inputs", i), j, DictionaryFormats)
		}
	}
	for _, list := range c.inputLists() {
		for i := range *list.inputs {
			add(&(*list.inputs)[i], list.key, i, list.formats)
		}
	}
	for i := range c.Corpora {
		add(&c.Corpora[i].Input, "corpus", i, CorpusFormats)
	}
	for i := range c.Comparisons {
		add(&c.Comparisons[i].Input, "comparison", i, WordListFormats)
	}
	for i := range c.Opinions {
		add(&c.Opinions[i].Input, "opinions", i, OpinionsFormats)
	}
	for i := range c.Points {
		add(&c.Points[i].Input, "points", i, PointsFormats)
	}
	return inputs
}

func (c *Config) singleInputs() []keyedInput {
	return []keyedInput{
		{&c.WordNet, "wordnet", WordNetFormats},
		{&c.Roots, "roots", RootsFormats},
		{&c.Frequency, "frequency", FrequencyFormats},
		{&c.Thesaurus, "thesaurus", ThesaurusFormats},
	}
}

type inputList struct {
	inputs  *[]Input
	key     string
	formats []Format
}

func (c *Config) inputLists() []inputList {
	return []inputList{
		{&c.English, "english", WordListFormats},
		{&c.Checks, "check", WordListFormats},
		{&c.Graphs, "graph", GraphFormats},
		{&c.Emotions, "emotions", EmotionsFormats},
		{&c.Treebanks, "treebank", TreebankFormats},
	}
}

// reference is a file that the pipeline reads, with the key that names it.
type reference struct{ key, path string }

func (c *Config) references() []reference {
	var references []reference
	add := func(key string, paths ...string) {
		for i, path := range paths {
			references = append(references, reference{join(key, strconv.Itoa(i)), path})
		}
	}
	for _, s := range c.allInputs() {
		add(s.key+".files", s.Files...)
	}
	for i, corpus := range c.Corpora {
		add(fmt.Sprintf("corpus.%d.test_files", i), corpus.TestFiles...)
		if corpus.Parts != "" {
			add(fmt.Sprintf("corpus.%d.parts", i), corpus.Parts)
		}
	}
	for i, corpus := range c.Opinions {
		add(fmt.Sprintf("opinions.%d.test_files", i), corpus.TestFiles...)
	}
	for i, set := range c.Points {
		if set.Labels != "" {
			add(fmt.Sprintf("points.%d.labels", i), set.Labels)
		}
	}
	add("cases", c.Cases...)
	return references
}

// InputFiles lists the files that the pipeline reads, each once.
func (c *Config) InputFiles() []File {
	var files []File
	for _, ref := range c.references() {
		if !slices.ContainsFunc(files, func(file File) bool { return file.Path == ref.path }) {
			files = append(files, c.File(ref.path))
		}
	}
	return files
}

// DictionaryNames lists the dictionaries' names, in order.
func (c *Config) DictionaryNames() []string {
	return namesOf(c.Dictionaries, func(d Dictionary) string { return d.Name })
}

// Downloads lists the sources' files that have a URL, each with its source's mirrors after its own.
func (c *Config) Downloads() []File {
	var files []File
	for _, source := range c.Sources {
		for _, file := range source.Files {
			if file.URL == "" {
				continue
			}
			for _, folder := range source.Mirrors {
				address := strings.TrimSuffix(folder, "/") + (&url.URL{Path: "/" + file.Path}).EscapedPath()
				file.Mirrors = append(slices.Clip(file.Mirrors), address)
			}
			files = append(files, file)
		}
	}
	return files
}

// File returns the source's file with this path. Any other path is a file in the content folder.
func (c *Config) File(path string) File {
	for _, source := range c.Sources {
		for _, file := range source.Files {
			if file.Path == path {
				return file
			}
		}
	}
	return File{Path: path}
}
