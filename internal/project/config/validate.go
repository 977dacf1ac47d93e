package config

import (
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/language"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// The limits of the beam search. The paper uses 4 for all three.
const (
	maxWidth = 32
	maxDepth = 12
)

func (p *problems) validate(c *Config, content fs.FS) {
	if tag, err := language.Raw.Parse(c.Language); err != nil {
		p.addf("language", "language %q is not a BCP 47 tag, such as \"tr\"", c.Language)
	} else {
		p.oneOf("language", "language", c.Language, tag.String()) // it names a folder, so its case matters
	}
	p.oneOf("interface", "interface", c.Interface, Interfaces...)
	if err := CheckBaseURL(c.BaseURL); err != nil {
		p.addf("base_url", "base_url %v", err)
	}
	if c.Repository != "" && !isWebAddress(c.Repository) {
		p.addf("repository", "repository %q must be a URL, such as https://github.com/you/lexicon", c.Repository)
	}
	if doi := c.Citation.DOI; doi != "" && (!strings.HasPrefix(doi, "10.") || !strings.Contains(doi, "/")) {
		p.addf("citation.doi", "doi %q must look like 10.5281/zenodo.1234, with no https://doi.org/ before it", doi)
	}

	p.oneOf("engine.analyser", "analyser", c.Engine.Analyser, engine.TurkishAnalyser, engine.SuffixAnalyser)
	for i, rule := range c.Engine.RulesOff {
		p.oneOf(fmt.Sprintf("engine.rules_off.%d", i), "rule", rule, engine.RuleNames...)
	}

	p.between("beam.alpha", c.Beam.Alpha, 1, maxWidth)
	p.between("beam.beta", c.Beam.Beta, 1, maxWidth)
	p.between("beam.depth", c.Beam.Depth, 1, maxDepth)
	if c.Beam.Graph != "" {
		p.oneOf("beam.graph", "graph", c.Beam.Graph, namesOf(c.Graphs, inputName)...)
	}

	p.validateSources(c.Sources)
	p.validateNames(c)
	p.validateInputs(c)
	p.validateReferences(c, content)
	for i, corpus := range c.Corpora {
		p.validateCorpus(fmt.Sprintf("corpus.%d", i), corpus)
	}
	for i, set := range c.Points {
		switch key := fmt.Sprintf("points.%d", i); {
		case (set.Labels == "") != (set.Format == Marked):
			p.addf(key+".labels", "give labels, or the format %q, whose points are in its text", Marked)
		case set.Format == Table && set.Column == "":
			p.addf(key+".column", "a table of reviews needs a column")
		}
	}
}

// CheckBaseURL accepts where a site may be published: a URL, or a path from the root of any host.
func CheckBaseURL(base string) error {
	_, err := url.Parse(base)
	isPath := base == "" || strings.HasPrefix(base, "/") && !strings.HasPrefix(base, "//")
	if err != nil || strings.ContainsAny(base, "?#\\") || !isPath && !isWebAddress(base) {
		return fmt.Errorf("%q must look like https://you.github.io/lexicon/ or /lexicon/", base)
	}
	return nil
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != ""
}

func (p *problems) oneOf(key, kind, value string, valid ...string) {
	if !slices.Contains(valid, value) {
		p.add(key, diagnostic.Unknown(kind, value, valid))
	}
}

func (p *problems) between(key string, value, least, most int) {
	if value < least || value > most {
		p.addf(key, "%s is %d; it must be from %d to %d", key, value, least, most)
	}
}

func (p *problems) validateSources(sources []Source) {
	listed := map[string]bool{}
	for i, source := range sources {
		if source.Title == "" {
			p.addf(fmt.Sprintf("source.%d", i), "this source needs a title")
		}
		if source.Homepage != "" && !isWebAddress(source.Homepage) {
			p.addf(fmt.Sprintf("source.%d.homepage", i), "homepage %q must begin with https:// or http://", source.Homepage)
		}
		p.checkMirrors(fmt.Sprintf("source.%d", i), source.Mirrors)
		for j, file := range source.Files {
			key := fmt.Sprintf("source.%d.files.%d", i, j)
			if p.checkPath(key+".path", file.Path) && listed[file.Path] {
				p.addf(key+".path", "%q is listed twice", file.Path)
			}
			listed[file.Path] = true
			p.checkMirrors(key, file.Mirrors)
			if file.URL == "" && file.SHA256 == "" && len(file.Mirrors) == 0 {
				continue
			}
			if !isWebAddress(file.URL) {
				p.addf(key+".url", "url %q must begin with https:// or http://; a local file has neither url nor sha256", file.URL)
			}
			if sum, _ := hex.DecodeString(file.SHA256); len(sum) != 32 || len(file.SHA256) != 64 {
				p.addf(key+".sha256", "sha256 must be 64 hexadecimal digits, as sha256sum prints them")
			}
		}
	}
}

func (p *problems) checkMirrors(table string, mirrors []string) {
	for i, mirror := range mirrors {
		if !isWebAddress(mirror) {
			p.addf(fmt.Sprintf("%s.mirrors.%d", table, i), "mirror %q must begin with https:// or http://", mirror)
		}
	}
}

// checkPath keeps files inside the data and content folders.
func (p *problems) checkPath(key, file string) bool {
	ok := fs.ValidPath(file) && filepath.IsLocal(file) && file != "." && !strings.Contains(file, `\`)
	if !ok {
		p.addf(key, "path %q must stay inside its folder and use forward slashes, such as \"lists/words.tsv\"", file)
	}
	return ok
}

// validateNames checks the names that results are filed under.
func (p *problems) validateNames(c *Config) {
	check := func(table string, names []string) {
		for i, name := range names {
			key := fmt.Sprintf("%s.%d.name", table, i)
			if name == "" {
				p.addf(key, "this %s needs a name", table)
			} else if slices.Index(names, name) < i {
				p.addf(key, "another %s is named %q", table, name)
			}
		}
	}
	for _, list := range c.inputLists() {
		check(list.key, namesOf(*list.inputs, inputName))
	}
	check("dictionary", c.DictionaryNames())
	check("corpus", namesOf(c.Corpora, func(c Corpus) string { return c.Name }))
	check("opinions", namesOf(c.Opinions, func(c OpinionCorpus) string { return c.Name }))
	check("points", namesOf(c.Points, func(c PointSet) string { return c.Name }))
	check("comparison", namesOf(c.Comparisons, func(c Comparison) string { return c.Name }))
}

func inputName(in Input) string { return in.Name }

func namesOf[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, item := range list {
		names[i] = name(item)
	}
	return names
}

func (p *problems) validateInputs(c *Config) {
	for i, dictionary := range c.Dictionaries {
		if len(dictionary.Inputs) == 0 {
			p.addf(fmt.Sprintf("dictionary.%d", i), "this dictionary needs inputs")
		}
	}
	for _, in := range c.allInputs() {
		formats := namesOf(in.formats, func(f Format) string { return f.Name })
		if i := slices.Index(formats, in.Format); i < 0 {
			p.add(in.key+".format", diagnostic.Unknown("format", in.Format, formats))
		} else if fixed := in.formats[i].Files; len(fixed) > 0 && len(in.Files) != len(fixed) {
			p.addf(in.key+".files", "the %s format needs %d files: %s", in.Format, len(fixed), strings.Join(fixed, "; "))
		} else if len(in.Files) == 0 {
			p.addf(in.key+".files", "%s needs files", keyName(in.key))
		}
		if _, err := htmlindex.Get(in.Encoding); in.Encoding != "" && err != nil {
			common := []string{"utf-8", "utf-16le", "utf-16be", "windows-1252", "windows-1254", "iso-8859-1", "iso-8859-9"}
			p.add(in.key+".encoding", diagnostic.Unknown("encoding", in.Encoding, common))
		}
	}
}

// validateReferences checks that each file is a download, or is in the content folder.
func (p *problems) validateReferences(c *Config, content fs.FS) {
	for _, ref := range c.references() {
		key, file := ref.key, ref.path
		if c.File(file).URL != "" || !p.checkPath(key, file) {
			continue
		}
		if info, err := fs.Stat(content, file); err != nil || info.IsDir() {
			known, _ := fs.Glob(content, path.Join(path.Dir(file), "*"))
			known = append(known, namesOf(c.Downloads(), func(f File) string { return f.Path })...)
			p.addf(key, "neither a source nor the content folder has this file: %v", diagnostic.Unknown("file", file, known))
		}
	}
}

func (p *problems) validateCorpus(key string, corpus Corpus) {
	for _, label := range slices.Sorted(maps.Keys(corpus.Labels)) {
		p.oneOf(key+".labels."+label, "class", corpus.Labels[label], "positive", "negative", "neutral")
	}
	if corpus.Use != "" {
		p.oneOf(key+".use", "use", corpus.Use, TrainOnly, TestOnly)
	}
	if slices.Contains([]string{Lines, CoNLL, CoNLLU}, corpus.Format) {
		p.oneOf(key+".class", "class", corpus.Class, "positive", "negative", "neutral")
	} else if corpus.Class != "" {
		p.addf(key+".class", "this format has labels of its own; class is for one that has none")
	}
	if corpus.Weight < 0 || corpus.MinTexts < 0 {
		p.addf(key, "weight and min_texts cannot be negative")
	}
	isLetter := len(corpus.Part) == 1 && 'a' <= corpus.Part[0] && corpus.Part[0] <= 'z'
	switch {
	case corpus.Parts == "" && corpus.Part != "":
		p.addf(key+".part", "part needs a parts file")
	case corpus.Parts != "" && !isLetter:
		p.addf(key+".part", "parts needs a part: one letter from a to z")
	case corpus.Use != "" && (corpus.Parts != "" || len(corpus.TestFiles) > 0):
		p.addf(key+".use", "a corpus with one use has no test_files or parts")
	case corpus.Parts != "" && len(corpus.TestFiles) > 0:
		p.addf(key+".test_files", "give test_files or parts, not both")
	}
}
