package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/content"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// Issues returns the lines of catalogue.tsv, on which a compile trains the catalogue of findings.
func (p *Project) Issues() (issues []findings.Issue, err error) {
	columns := []string{"code", "kind", "topics", "trades", "en", p.Language, "synonyms", "examples", "broad"}
	err = p.EachRow("catalogue.tsv", columns, func(cells []string) error {
		kind, err := oneOf("kind", cells[1], []findings.Kind{findings.Complaint, findings.Praise, findings.Request})
		issue := findings.Issue{
			Code: cells[0], Kind: cmp.Or(kind, findings.Complaint), Topics: strings.Fields(cells[2]), Trades: strings.Fields(cells[3]),
			Names: map[string]string{"en": cmp.Or(cells[4], cells[5]), p.Language: cmp.Or(cells[5], cells[4])}, Synonyms: strings.Fields(cells[6]),
			IsBroad: strings.EqualFold(cells[8], "yes"),
		}
		for example := range strings.SplitSeq(cells[7], "|") {
			if example = strings.TrimSpace(example); example != "" {
				issue.Examples = append(issue.Examples, example)
			}
		}
		switch {
		case issue.Kind == findings.Complaint && len(issue.Topics) == 0:
			return fmt.Errorf("%s needs a topic", issue.Code)
		case strings.Contains(cells[4]+cells[5], "|"):
			return fmt.Errorf("the name of %s has a |", issue.Code)
		case slices.ContainsFunc(issues, func(other findings.Issue) bool { return other.Code == issue.Code }):
			return fmt.Errorf("%s is listed twice", issue.Code)
		case issue.Names["en"] == "":
			issue.Names = nil
		}
		issues = append(issues, issue)
		return err
	})
	return issues, err
}

// Catalogue returns the encoded catalogue of findings that goes with a model.
func (p *Project) Catalogue(model string) ([]byte, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return nil, err
	}
	if encoded, err := stored.Catalogue(findings.CatalogueFor(model, p.Config.OpenOnly)); encoded != nil || err != nil {
		return encoded, err
	}
	return p.BuiltInCatalogue(model)
}

// BuiltInCatalogue serves a release that has none. It is empty for a language other than the built-in one.
func (p *Project) BuiltInCatalogue(model string) ([]byte, error) {
	stored, err := release.Open(content.Default, p.ReleaseDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return stored.Catalogue(findings.CatalogueFor(model, p.Config.OpenOnly))
}
