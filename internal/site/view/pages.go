package view

import "github.com/duygu-lexicon/duygu/internal/site/metrics"

// Home is the front page.
type Home struct {
	// Spectrum has sample words, from the most negative band of scores to the most positive.
	Spectrum []Band
	Figures  []Figure
	// Outdated marks figures that were measured with earlier rules.
	Outdated     bool
	Introduction *Article
	Articles     []*Article
	Downloads    []Download
	Provenance   Provenance
}

// Provenance says under what licence the general lexicon comes, and who decided its scores. Either may be empty.
type Provenance struct{ Licence, LicenceURL, Basis string }

// Band is a stretch of the scale, with some of its terms.
type Band struct {
	Class string
	Words []Word
}

// Figure is a headline number.
type Figure struct{ Value, Meaning, Path string }

// Article is a Markdown page.
type Article struct {
	// Path is escaped as in a URL.
	Path, Title, Summary string
	// Untitled says that the Markdown has no heading of its own.
	Untitled bool
	Outdated bool
	HTML     string
}

// Download is a file to take away.
type Download struct {
	Path, Title, Detail, Size string
	// Terms say what it may be used for.
	Terms string
}

// Downloads is the page of all downloads.
type Downloads struct {
	Groups     []DownloadGroup
	Provenance Provenance
	Examples   []Example
	Citation   string
	// Import shows a page how to load the site's classifier.
	Import string
}

// Example is a short program that reads the downloads.
type Example struct{ Title, Note, Code string }

// DownloadGroup is the downloads of one kind.
type DownloadGroup struct {
	Title, Note string
	Files       []Download
}

// Sources is the page of credits and terms.
type Sources struct {
	// Models has each model's terms, and Table each source's.
	Models, Table Table
	Provenance    Provenance
	Notices       []string
	Papers        []metrics.Paper
	Version       string
}
