package project

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// Digest covers what only the pipeline can apply: its settings, its input files, the
// lists of lists.go, the catalogue, and which inputs are open. Word lists count by their rows,
// however they were saved; line ends and the dictionaries' names do not count.
func (p *Project) Digest() (string, error) {
	return p.digest(methodSettings(p.Config), p.closedFiles(), copyWithLF)
}

// digest must give the same for the same project in every later sitegen, since stored releases
// hold it. So an input that is added later is hashed only in a project that has it.
func (p *Project) digest(method config.Config, closedFiles []string, copyFile copyFunc) (string, error) {
	seeds, seedsErr := p.Seeds()
	curated, curatedErr := p.Curated()
	derivations, derivationsErr := p.Derivations()
	glosses, glossesErr := p.Glosses()
	issues, issuesErr := p.Issues()
	judgements, judgementsErr := p.Judgements()
	connotations, connotationsErr := p.Connotations()
	meanings, meaningsErr := p.Meanings()
	if err := errors.Join(seedsErr, curatedErr, derivationsErr, glossesErr, judgementsErr, connotationsErr, meaningsErr, issuesErr); err != nil {
		return "", err
	}
	var checksums []string
	for _, file := range p.Config.InputFiles() {
		checksum, err := p.checksum(file, copyFile)
		if err != nil {
			return "", err
		}
		checksums = append(checksums, checksum)
	}
	settings, err := withoutZeros(method)
	if err != nil {
		return "", err
	}
	values := []any{settings, checksums, rowsOf(seeds), rowsOf(curated), derivations}
	if len(glosses)+len(closedFiles) > 0 {
		values = append(values, glosses, closedFiles)
	}
	for _, i := range issues {
		values = append(values, i.Code, i.Kind, i.Topics, i.Trades, i.Names, i.Synonyms, i.Examples, i.IsBroad)
	}
	if len(judgements)+len(connotations)+len(meanings) > 0 {
		values = append(values, judgements, connotations, meanings)
	}
	return digestOf(values...)
}

// closedFiles are the inputs that general leaves out, since their sources are not open.
func (p *Project) closedFiles() (paths []string) {
	open, _ := p.Config.OpenPart()
	openFiles := open.InputFiles()
	for _, file := range p.Config.InputFiles() {
		if !slices.ContainsFunc(openFiles, func(f config.File) bool { return f.Path == file.Path }) {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// RulesDigest covers what applies with no sources, but outdates the recorded figures.
func (p *Project) RulesDigest() (string, error) {
	grammar, grammarErr := p.Grammar(nil)
	corrections, correctionsErr := p.Corrections()
	if err := errors.Join(grammarErr, correctionsErr); err != nil {
		return "", err
	}
	grammar.Topics = nil // No verdict depends on them.
	return digestOf(string(store.EncodeGrammar(grammar)), rowsOf(corrections))
}

// methodSettings clears the settings that the pipeline's result does not depend on. A new setting
// thus counts unless it is cleared here.
func methodSettings(c config.Config) config.Config {
	c.Title, c.Description, c.Interface, c.BaseURL, c.Repository = "", "", "", "", ""
	c.PublishModels, c.Examples, c.Sources, c.Engine.RulesOff = nil, nil, nil, nil
	c.Citation = config.Citation{}
	c.Dictionaries = slices.Clone(c.Dictionaries)
	for i := range c.Dictionaries {
		c.Dictionaries[i].Name = ""
	}
	c.Corpora = slices.Clone(c.Corpora)
	for i := range c.Corpora {
		c.Corpora[i].Quote = false
	}
	return c
}

// withoutZeros leaves out what is not set, so that a setting added later changes no existing digest.
func withoutZeros(settings any) (tree any, err error) {
	encoded, err := json.Marshal(settings)
	if err == nil {
		err = json.Unmarshal(encoded, &tree)
	}
	prune(tree)
	return tree, err
}

func prune(node any) (isZero bool) {
	switch node := node.(type) {
	case map[string]any:
		maps.DeleteFunc(node, func(_ string, value any) bool { return prune(value) })
		return len(node) == 0
	case []any:
		for _, item := range node {
			prune(item)
		}
		return len(node) == 0
	}
	return node == nil || node == "" || node == false || node == 0.0
}

func rowsOf(entries []engine.Entry) string {
	var rows strings.Builder
	for _, e := range entries {
		rows.WriteString(e.Term + "\t" + e.Weight.String() + "\n")
	}
	return rows.String()
}

func (p *Project) checksum(file config.File, copyFile copyFunc) (string, error) {
	if file.URL != "" {
		return strings.ToLower(file.SHA256), nil
	}
	local, err := p.FS.Open(file.Path)
	if err != nil {
		return "", err
	}
	defer local.Close()
	hash := sha256.New()
	_, err = copyFile(hash, local)
	return hex.EncodeToString(hash.Sum(nil)), err
}

type copyFunc func(io.Writer, io.Reader) (int64, error)

// copyWithLF is io.Copy with each CRLF turned into LF.
func copyWithLF(w io.Writer, r io.Reader) (written int64, err error) {
	const chunkSize = 64 << 10
	for source := bufio.NewReaderSize(r, chunkSize); ; {
		chunk, readErr := source.Peek(chunkSize)
		if readErr == nil {
			chunk = bytes.TrimSuffix(chunk, []byte("\r")) // its LF may be in the next chunk
		} else if !errors.Is(readErr, io.EOF) {
			return written, readErr
		}
		n, err := w.Write(bytes.ReplaceAll(chunk, []byte("\r\n"), []byte("\n")))
		if written += int64(n); err != nil || readErr != nil {
			return written, err
		}
		_, _ = source.Discard(len(chunk)) // it is buffered
	}
}

func digestOf(values ...any) (string, error) {
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(values)
	return hex.EncodeToString(hash.Sum(nil)), err
}
