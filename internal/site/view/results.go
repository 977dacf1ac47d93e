package view

import "github.com/duygu-lexicon/duygu/internal/site/metrics"

// Chapter is a part of the results page.
type Chapter struct {
	ID, Title, Lead string
	// Paper is the one that the chapter repeats, if any.
	Paper metrics.Paper
	// Method is the page that explains it, if the project has one.
	Method   Link
	Exhibits []Exhibit
}

// Exhibit is a Table, BarChart, Remark, Glossary, Shares, Plot, TreeFigure, WordList or Fold.
type Exhibit interface{ exhibit() }

// Caption heads an exhibit.
type Caption struct {
	// ID is its anchor in the page.
	ID    string
	Title string
	// Note says what it shows, and on which rows that was measured.
	Note string
	// Outdated marks figures that were measured with earlier rules.
	Outdated bool
}

func (Caption) exhibit() {}

// Fold holds details that stay closed until the reader opens them.
type Fold struct {
	Caption
	Exhibits []Exhibit
}

// BarChart compares accuracies, in a panel for each corpus.
type BarChart struct {
	Caption
	Panels []Panel
}

// Panel is a part of a BarChart.
type Panel struct {
	Title, Detail string
	Bars          []Bar
}

// Bar is a system's accuracy. Length is that as an SVG length.
type Bar struct {
	Name          Cell
	Value, Length string
	// Class is own, rerun or published.
	Class string
}

// Remark is a caption with nothing under it.
type Remark struct{ Caption }

// Shares is a chart of how lexicons divide into negative and positive terms.
type Shares struct {
	Caption
	Bars []ShareBar
}

// ShareBar is one lexicon in Shares.
type ShareBar struct {
	Title              string
	Negative, Positive string
	// Negatives is the negative share, as an SVG length.
	Negatives string
}

// Plot is a line of dots, in a square of PlotSize pixels.
type Plot struct {
	Caption
	XTitle, YTitle string
	XTicks, YTicks []Tick
	Points         []Point
	// Line is the SVG points attribute that joins Points.
	Line string
}

// PlotSize is the side of a Plot's square.
const PlotSize = 300

// Tick is a labelled distance along an axis of a Plot.
type Tick struct {
	At    int
	Label string
}

// Point is a dot in a Plot.
type Point struct {
	X, Y, Radius int
	Class, Title string
}

// TreeFigure is a tree with English labels.
type TreeFigure struct {
	Caption
	Drawings Drawings
	Page     Link
}

// WordList is a plain run of terms.
type WordList struct {
	Caption
	Words []Word
}

// Glossary explains the names of models.
type Glossary struct {
	Caption
	Entries []Definition
}

// Definition is a name in a Glossary. Path is the page that says more, if there is one.
type Definition struct{ Name, Meaning, Path string }
