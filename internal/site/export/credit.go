package export

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

const termsName = "TERMS.txt"

const (
	openNotice     = "The terms of the sources apply, and may ask for credit or for sharing alike."
	namedNotice    = "Licensed under %s (%s): give credit, and share what you adapt under the same licence."
	researchNotice = "For research only: some of its sources are not openly licensed."
)

// LicenceURL has the text of project.ShareAlike.
const LicenceURL = "https://creativecommons.org/licenses/by-sa/4.0/"

// NameOf is the licence that the site names for a model. Unless a source asks for sharing alike, the choice is the publisher's.
func NameOf(licence project.Licence) string {
	if !slices.ContainsFunc(licence.Sources, func(source config.Source) bool { return strings.Contains(source.Terms, "BY-SA") }) {
		return ""
	}
	return licence.Name
}

// noticeOf says in a sentence what a model may be used for.
func noticeOf(in Input, model string) string {
	if licence, known := in.Licences[model]; known && !licence.Open {
		return researchNotice
	} else if name := NameOf(licence); name != "" {
		return fmt.Sprintf(namedNotice, name, LicenceURL)
	}
	return openNotice
}

// notice says the same of the downloads as a whole.
func notice(in Input) string {
	closed := slices.DeleteFunc(slices.Clone(in.Terms.Models), func(model string) bool { return noticeOf(in, model) != researchNotice })
	if len(closed) == 0 {
		return openNotice
	}
	return openNotice + " For research only, since some of their sources are not openly licensed: " + strings.Join(closed, ", ") + "."
}

func termsFile(in Input, files []File) File {
	text := fmt.Appendf(nil, "%s: credits and terms\n\nEach lexicon has its own terms. They are given as found, and are not legal advice.\n", in.Config.Title)
	for _, model := range in.Terms.Models {
		var names, titles []string
		for _, file := range files {
			if file.Model == model {
				names = append(names, strings.TrimPrefix(file.Path, folder))
			}
		}
		for _, source := range in.Licences[model].Sources {
			titles = append(titles, source.Title)
		}
		text = fmt.Appendf(text, "\n%s\n  Files: %s\n  Terms: %s\n", model, strings.Join(names, ", "), noticeOf(in, model))
		if model == release.General && in.Basis != "" {
			text = fmt.Appendf(text, "  Basis: %s\n", in.Basis)
		}
		if len(titles) > 0 {
			text = fmt.Appendf(text, "  Sources: %s\n", strings.Join(titles, "; "))
		}
	}
	if len(in.Config.Sources) > 0 {
		text = append(text, "\nThe sources\n"...)
	}
	for _, source := range in.Config.Sources {
		text = fmt.Appendf(text, "\n%s\n  Credit: %s\n  Terms: %s", source.Title, source.Credit, source.Terms)
		if !source.Open {
			text = append(text, " (not openly licensed)"...)
		}
		if link := source.Link(); link != "" {
			text = fmt.Appendf(text, "\n  Link: %s", link)
		}
		text = append(text, '\n')
	}
	if len(in.LeftOut) > 0 {
		text = fmt.Appendf(text, "\nLeft out, since they are not openly licensed:\n  %s\n", strings.Join(in.LeftOut, "\n  "))
	}
	return File{Path: folder + termsName, Format: Terms, Data: text}
}

// versionOf names the content of the lexicons, so that a citation pins down the scores that were used.
func versionOf(lexicons []File) string {
	hash := sha256.New()
	for _, file := range lexicons {
		if file.Format == TSV {
			hash.Write(file.Data)
		}
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}
