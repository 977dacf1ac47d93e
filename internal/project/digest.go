package project

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/config"
)

// Digest covers what only the pipeline can apply: its settings, its input files, the seeds
// and the curated words. Word lists count by their rows, however they were saved.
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
	return digestOf(methodSettings(p.Config), checksums, seeds, curated, derivations)
}

// RulesDigest covers what applies with no sources, but outdates the recorded figures.
func (p *Project) RulesDigest() (string, error) {
	grammar, grammarErr := p.Grammar(nil)
	corrections, correctionsErr := p.Corrections()
	if err := errors.Join(grammarErr, correctionsErr); err != nil {
		return "", err
	}
	return digestOf(grammar, corrections)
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
