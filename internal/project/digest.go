package project

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/config"
	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Digest covers what only the pipeline can apply: its settings, its input files, the seeds, the
// curated words and the derivations. Word lists count by their rows, however they were saved.
// Stored releases hold it, so a later sitegen must compute the same for the same project.
func (p *Project) Digest() (string, error) {
	seeds, seedsErr := p.Seeds()
	curated, curatedErr := p.Curated()
	derivations, derivationsErr := p.Derivations()
	if err := errors.Join(seedsErr, curatedErr, derivationsErr); err != nil {
		return "", err
	}
	var checksums []string
	for _, file := range p.Config.InputFiles() {
		checksum, err := p.checksum(file)
		if err != nil {
			return "", err
		}
		checksums = append(checksums, checksum)
	}
	settings, err := withoutZeros(methodSettings(p.Config))
	if err != nil {
		return "", err
	}
	return digestOf(settings, checksums, rowsOf(seeds), rowsOf(curated), derivations)
}

// RulesDigest covers what applies with no sources, but outdates the recorded figures.
func (p *Project) RulesDigest() (string, error) {
	grammar, grammarErr := p.Grammar(nil)
	corrections, correctionsErr := p.Corrections()
	if err := errors.Join(grammarErr, correctionsErr); err != nil {
		return "", err
	}
	return digestOf(string(grammar.Encode()), rowsOf(corrections))
}

// methodSettings blanks what the pipeline's result does not depend on. A new setting thus
// counts until someone decides otherwise.
func methodSettings(c config.Config) config.Config {
	c.Title, c.Description, c.Interface, c.BaseURL, c.Repository = "", "", "", "", ""
	c.PublishModels, c.Examples, c.Sources, c.Engine.RulesOff = nil, nil, nil, nil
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

func (p *Project) checksum(file config.File) (string, error) {
	if file.URL != "" {
		return strings.ToLower(file.SHA256), nil
	}
	local, err := p.FS.Open(file.Path)
	if err != nil {
		return "", err
	}
	defer local.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, local)
	return hex.EncodeToString(hash.Sum(nil)), err
}

func digestOf(values ...any) (string, error) {
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(values)
	return hex.EncodeToString(hash.Sum(nil)), err
}
