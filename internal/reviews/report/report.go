// Package report counts what a set of scored reviews says: which findings and topics draw complaints and
// praise, how that changes with time, and how it differs between groups and star ratings.
//
// It is a function of plain values, and runs in the browser too. Package collect reads the reviews
// from files, and package page writes a report out.
package report

import "github.com/duygu-lexicon/duygu/internal/reviews/findings"

// Input is the rows of some files, and the names of what they were read from.
type Input struct {
	Files   []string
	Columns Columns
	// Scale is zero if there are no ratings.
	Scale Scale
	Rows  []*Review
	// EmptyLines counts the blank rows that Rows leaves out.
	EmptyLines int
	// Masked counts the contact details and account numbers that were hidden.
	Masked int
	// Find groups clauses into findings, which are named in the language Interface. Without it there are none.
	Find      func(findings.Clauses) []findings.Finding
	Interface string
}

// Columns names the columns that a report uses beside the text. It leaves empty those that it lacks.
type Columns struct {
	By    string
	Date  string
	Stars string
	// UnreadDate is named for dates, but its cells are no dates with a year.
	UnreadDate string
}

// Report is all that is counted.
type Report struct {
	Files   []string
	Columns Columns
	// Rows is the sum of the reviews, and the blank, duplicate and foreign rows.
	Rows       int
	Blank      int
	Duplicates int
	Foreign    int
	// Masked counts the contact details and account numbers that were hidden.
	Masked int
	Tally
	// ComplaintsOnly is true of a file such as a complaints desk's, whose share of negative reviews says nothing.
	ComplaintsOnly bool
	// Covered is the share of the specific complaints that are in one of the Findings.
	Covered  Share
	Findings []*Finding
	// Targets are the things most often named, by topic.
	Targets map[string][]Target
	Groups  []Group
	Trend
	Ratings
	// Quotes are a few typical clauses for each side of each topic.
	Quotes map[Subject][]Quote
	// Scored is every row, those counted apart too.
	Scored []*Review

	reviews []*Review
	topics  topicList
}

// Count makes the report of some rows. It notes their findings in them.
func Count(in Input) *Report {
	r := &Report{Files: in.Files, Columns: in.Columns, Rows: len(in.Rows) + in.EmptyLines, Blank: in.EmptyLines, Masked: in.Masked, Scored: in.Rows}
	for _, row := range r.Scored {
		for i := range row.opinions {
			row.opinions[i].finding = 0 // The browser counts the same rows again.
		}
		switch row.Excluded {
		case Blank:
			r.Blank++
		case Duplicate:
			r.Duplicates++
		case Foreign:
			r.Foreign++
		default:
			r.reviews = append(r.reviews, row)
		}
	}
	named := findMentions(r.reviews)
	r.Targets, r.Quotes = named.targets(), named.quotes()
	r.topics = listTopics(r.reviews)
	r.Tally = r.topics.tally(r.reviews)
	r.ComplaintsOnly = r.isAllComplaints()
	if in.Find != nil {
		r.gatherFindings(in)
	}
	if in.Columns.By != "" {
		r.Groups = r.compareGroups()
		r.locateProblems()
	}
	r.Trend = r.followTrend()
	r.Ratings = r.compareRatings(in.Scale)
	r.costProblems()
	return r
}

// traits is the number of traits.
func (r *Report) traits() int { return r.topics.traits() + len(r.Findings) }
