package site

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// sampleFile, in the language's folder, is published with the site.
const sampleFile = "sample-reviews.csv"

// addSample returns the name of the sample's asset, or "" if the project has none that the playground can read.
func (s *Site) addSample() (string, error) {
	file := path.Join(s.in.Config.Language, sampleFile)
	sample, err := fs.ReadFile(s.in.Content, file)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	if err := readThrough(sample); err != nil {
		at := s.wholeFile(file)
		if inLine, ok := errors.AsType[*delimited.Error](err); ok {
			at.Line, err = inLine.Line, inLine.Err
		}
		s.problems.Warnf(at, "the playground offers no sample, since this file cannot be read: %v", err)
		return "", nil
	}
	return s.addScriptData(sampleFile, sample), nil
}

func readThrough(sample []byte) error {
	file, err := table.Open(bytes.NewReader(sample), sampleFile, table.Options{})
	reviews := -1
	for ; err == nil; reviews++ {
		_, err = file.Next()
	}
	if !errors.Is(err, io.EOF) {
		return err
	} else if reviews < 1 {
		return errors.New("it has no review")
	}
	return nil
}
