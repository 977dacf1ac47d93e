package export

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

const formulaNote = " An apostrophe stands before a term that a spreadsheet would run as a formula."

const lookupNote = " That tool does not stem, and does not lower-case I and İ the Turkish way, so it finds only dictionary forms."

// formats describes each kind of file. Those with a separator are tables.
var formats = map[Format]struct {
	mediaType   string
	separator   byte
	description string
}{
	TSV:          {"text/tab-separated-values", delimited.Tab, "For programs."},
	CSV:          {"text/csv", delimited.Comma, "For spreadsheets." + formulaNote},
	SemicolonCSV: {"text/csv", delimited.Semicolon, "For spreadsheets that use decimal commas." + formulaNote},
	JSON:         {"application/json", 0, "The same terms as JSON."},
	VADER:        {"text/plain", 0, "Single words from -4 to 4, as VADER loads them." + lookupNote},
	AFINN:        {"text/plain", 0, "Whole numbers from -5 to 5, as AFINN loads them." + lookupNote},
	Forms:        {"text/tab-separated-values", delimited.Tab, "Inflected forms, with their terms and scores."},
	Emotions:     {"text/tab-separated-values", delimited.Tab, "A row for each emotion of each term."},
	Weights:      {"text/tab-separated-values", delimited.Tab, "The weights of terms, forms and pairs."},
	Model:        {"text/plain", 0, "The same weights as the engine loads them."},
	Terms:        {"text/plain", 0, "Credits and terms of use."},
	BibTeX:       {"application/x-bibtex", 0, "How to cite these lexicons."},
}

// descriptor follows version 2 of the Data Package standard, https://datapackage.org.
type descriptor struct {
	Schema      string     `json:"$schema"`
	Name        string     `json:"name"`
	Title       string     `json:"title"`
	Description string     `json:"description"`
	Homepage    string     `json:"homepage,omitempty"`
	Version     string     `json:"version"`
	Licenses    []license  `json:"licenses"`
	Sources     []source   `json:"sources,omitempty"`
	LeftOut     []string   `json:"leftOut,omitempty"`
	Resources   []resource `json:"resources"`
}

type license struct {
	Name  string `json:"name,omitempty"`
	Path  string `json:"path"`
	Title string `json:"title"`
}

type source struct {
	Title  string `json:"title"`
	Path   string `json:"path,omitempty"`
	Credit string `json:"credit"`
	Terms  string `json:"terms"`
	Open   bool   `json:"open"`
}

type resource struct {
	Name        string    `json:"name"`
	Path        string    `json:"path"`
	Type        string    `json:"type,omitempty"`
	Title       string    `json:"title,omitempty"`
	Description string    `json:"description"`
	Format      string    `json:"format"`
	MediaType   string    `json:"mediatype"`
	Encoding    string    `json:"encoding"`
	Bytes       int       `json:"bytes"`
	Hash        string    `json:"hash"`
	Licenses    []license `json:"licenses,omitempty"`
	Dialect     dialect   `json:"dialect,omitzero"`
	Schema      schema    `json:"schema,omitzero"`
}

type dialect struct {
	Delimiter      string `json:"delimiter"`
	LineTerminator string `json:"lineTerminator"`
}

type schema struct {
	Fields     []field  `json:"fields"`
	PrimaryKey []string `json:"primaryKey,omitempty"`
}

func (s schema) names() []string {
	names := make([]string, len(s.Fields))
	for i, f := range s.Fields {
		names[i] = f.Name
	}
	return names
}

type field struct {
	Name        string `json:"name"`
	Type        string `json:"type"`
	Description string `json:"description"`
	// DecimalChar is set where it is not a point.
	DecimalChar string `json:"decimalChar,omitempty"`
}

// The types of field.
const (
	textType   = "string"
	numberType = "number"
)

func dataPackage(in Input, version string, files []File) (File, error) {
	d := descriptor{
		Schema:      "https://datapackage.org/profiles/2.0/datapackage.json",
		Name:        packageName(in),
		Title:       in.Config.Title,
		Description: strings.TrimSpace(in.Config.Description + "\n\n" + notice(in)),
		Homepage:    in.Address,
		Version:     version,
		Licenses:    []license{{Path: termsName, Title: notice(in)}},
		LeftOut:     in.LeftOut,
	}
	for _, used := range in.Config.Sources {
		s := source{Title: used.Title, Credit: used.Credit, Terms: used.Terms, Open: used.Open}
		if len(used.Files) > 0 {
			s.Path = used.Files[0].URL // never its Path, which is the publisher's own business
		}
		d.Sources = append(d.Sources, s)
	}
	for _, file := range files {
		d.Resources = append(d.Resources, resourceOf(in, file))
	}
	data, err := json.MarshalIndent(d, "", "  ")
	return File{Path: folder + "datapackage.json", Format: DataPackage, Data: append(data, '\n')}, err
}

func packageName(in Input) string { return paths.Slug(strings.ToLower(in.Config.Title)) }

func resourceOf(in Input, file File) resource {
	format := formats[file.Format]
	r := resource{
		Name:        strings.ToLower(strings.ReplaceAll(path.Base(file.Path), ".", "-")),
		Path:        strings.TrimPrefix(file.Path, folder),
		Description: format.description,
		Format:      strings.TrimPrefix(path.Ext(file.Path), "."),
		MediaType:   format.mediaType,
		Encoding:    "utf-8",
		Bytes:       len(file.Data),
		Hash:        fmt.Sprintf("sha256:%x", sha256.Sum256(file.Data)),
	}
	if file.Model != "" {
		r.Title = "The " + file.Model + " lexicon"
		r.Licenses = []license{{Path: termsName, Title: noticeOf(in, file.Model)}}
		if name := NameOf(in.Licences[file.Model]); name != "" {
			r.Licenses[0].Name, r.Licenses[0].Path = strings.ReplaceAll(name, " ", "-"), LicenceURL
		}
	}
	if format.separator != 0 {
		r.Type = "table"
		r.Dialect = dialect{string(rune(format.separator)), "\n"}
		r.Schema = file.schema
	}
	return r
}
