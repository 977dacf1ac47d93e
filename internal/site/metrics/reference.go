package metrics

import (
	"slices"
	"strconv"
	"strings"
)

// Paper says where a paper was published.
type Paper struct {
	// Citation is the reference as a line of text. LoadPapers writes it from Reference, unless the file gives it.
	Citation  string    `toml:"citation"  json:"citation"`
	Reference Reference `toml:"reference" json:"reference,omitzero"`
}

// Reference has the fields of a bibliography's entry.
type Reference struct {
	// Authors are written "Family, Given".
	Authors []string `toml:"authors" json:"authors"`
	Title   string   `toml:"title"   json:"title"`
	// A paper is in a Journal or in the Proceedings of a conference.
	Journal     string `toml:"journal"     json:"journal,omitempty"`
	Proceedings string `toml:"proceedings" json:"proceedings,omitempty"`
	Volume      string `toml:"volume"      json:"volume,omitempty"`
	Number      string `toml:"number"      json:"number,omitempty"`
	Pages       string `toml:"pages"       json:"pages,omitempty"`
	Year        int    `toml:"year"        json:"year,omitempty"`
	DOI         string `toml:"doi"         json:"doi,omitempty"`
	URL         string `toml:"url"         json:"url,omitempty"`
}

// String has no word of its own, so it suits a page in any language. It is empty without a title.
func (r Reference) String() string {
	if r.Title == "" {
		return ""
	}
	var parts []string
	for _, author := range r.Authors {
		family, given, _ := strings.Cut(author, ",")
		parts = append(parts, strings.TrimSpace(given+" "+family))
	}
	venue := strings.TrimSpace(r.Journal + r.Proceedings + " " + r.Volume)
	if r.Number != "" {
		venue += "(" + r.Number + ")"
	}
	parts = append(parts, "“"+r.Title+"”", venue, r.Pages)
	if r.Year != 0 {
		parts = append(parts, strconv.Itoa(r.Year))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// Link is the address of the paper, if it has one.
func (r Reference) Link() string {
	if r.DOI != "" {
		return "https://doi.org/" + r.DOI
	}
	return r.URL
}
