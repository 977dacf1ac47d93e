package export

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

// citationFile cites the lexicon, and the papers whose methods it repeats. Checksum pins down the scores.
func citationFile(in Input, checksum string) File {
	own := in.Config.Citation
	authors := own.Authors
	if len(authors) == 0 {
		authors = []string{strings.ReplaceAll(in.Config.Title, ",", "")}
	}
	version := checksum
	if own.Version != "" {
		version = own.Version + " (" + checksum + ")"
	}
	entries := []string{bibEntry("misc", packageName(in), []bibField{
		{"author", bibAuthors(authors)},
		{"title", "{" + escapeTeX(in.Config.Title) + "}"},
		{"year", bibYear(own.Year)},
		{"version", escapeTeX(cmp.Or(own.Version, checksum))},
		{"note", escapeTeX("Version " + version)}, // BibTeX's standard styles print no version
		{"doi", own.DOI},
		{"url", cmp.Or(in.Address, in.Config.Repository)},
	})}
	for _, paper := range in.Papers.Cited() {
		entries = append(entries, paperEntry(paper))
	}
	return File{Path: folder + "citation.bib", Format: BibTeX, Data: []byte(strings.Join(entries, "\n"))}
}

func paperEntry(paper metrics.Paper) string {
	r := paper.Reference
	if r.Title == "" || len(r.Authors) == 0 {
		return "% " + paper.Citation + "\n"
	}
	kind := "article"
	if r.Proceedings != "" {
		kind = "inproceedings"
	}
	family, _, _ := strings.Cut(r.Authors[0], ",")
	key, _, _ := strings.Cut(paths.Slug(strings.ToLower(family)), "-")
	return bibEntry(kind, key+bibYear(r.Year), []bibField{
		{"author", bibAuthors(r.Authors)},
		{"title", "{" + escapeTeX(r.Title) + "}"},
		{"journal", escapeTeX(r.Journal)},
		{"booktitle", escapeTeX(r.Proceedings)},
		{"volume", escapeTeX(r.Volume)},
		{"number", escapeTeX(r.Number)},
		{"pages", escapeTeX(strings.ReplaceAll(r.Pages, "–", "--"))},
		{"year", bibYear(r.Year)},
		{"doi", r.DOI},
		{"url", r.URL},
	})
}

type bibField struct{ name, value string }

func bibEntry(kind, key string, fields []bibField) string {
	entry := fmt.Appendf(nil, "@%s{%s,\n", kind, key)
	for _, field := range fields {
		if field.value != "" {
			entry = fmt.Appendf(entry, "  %s = {%s},\n", field.name, field.value)
		}
	}
	return string(entry) + "}\n"
}

// bibAuthors puts a group's name in braces, or BibTeX would take its last word for a family name.
func bibAuthors(authors []string) string {
	names := make([]string, len(authors))
	for i, author := range authors {
		if names[i] = escapeTeX(author); !strings.Contains(author, ",") {
			names[i] = "{" + names[i] + "}"
		}
	}
	return strings.Join(names, " and ")
}

func bibYear(year int) string {
	if year == 0 {
		return ""
	}
	return strconv.Itoa(year)
}

var escapeTeX = strings.NewReplacer(
	`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "{", `\textbraceleft{}`, "}", `\textbraceright{}`,
	"&", `\&`, "%", `\%`, "$", `\$`, "#", `\#`, "_", `\_`).Replace
