package listpage

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// lexiconData is the whole table by columns, in alphabetical order. web/lexicon/rows.ts reads it.
type lexiconData struct {
	Terms []string `json:"terms"`
	// Slugs are empty where a term is its own slug.
	Slugs   []string        `json:"slugs"`
	English []string        `json:"english"`
	Parts   []release.Part  `json:"parts"`
	Usages  []release.Usage `json:"usages"`
	// Emotions has each term's, with commas between.
	Emotions []string `json:"emotions"`
	// Figures has the numeric columns by name, with null for an empty cell.
	Figures map[string][]*engine.Weight `json:"figures"`
}

// tableColumn is a column after the term's.
type tableColumn struct {
	view.LexiconColumn
	cell func(*dictionary.Entry) view.Cell
	// figure is nil for a column of text.
	figure func(*dictionary.Entry) dictionary.Score
}

// Table is the table of all terms.
type Table struct {
	// Page has the heading, the filters and the columns. The caller adds the links to the other lists.
	Page    view.Lexicon
	pages   Pages
	columns []tableColumn
}

// Table has the columns that the release has facts for.
func (p Pages) Table() Table {
	page := p.describeTable()
	columns := p.tableColumns(page)
	page.Columns = []view.LexiconColumn{p.columnHead("term")}
	for _, column := range columns {
		page.Columns = append(page.Columns, column.LexiconColumn)
	}
	return Table{page, p, columns}
}

// describeTable offers only the filters that the release has facts for.
func (p Pages) describeTable() view.Lexicon {
	table := view.Lexicon{Models: slices.DeleteFunc(slices.Clone(p.Terms.Models), dictionary.IsVariant)}
	for _, emotion := range p.Terms.Emotions() {
		table.Emotions = append(table.Emotions, string(emotion))
	}
	parts, usages, scored := map[string]bool{}, map[string]bool{}, 0
	for _, entry := range p.Terms.Entries {
		parts[string(entry.Part)], usages[string(entry.Usage)] = true, true
		table.HasFrequency = table.HasFrequency || entry.Frequency > 0
		if !entry.Coarse() {
			table.Shown++
		}
		if entry.Score() != 0 {
			scored++
		}
	}
	delete(parts, "")
	delete(usages, "")
	table.Parts, table.Usages = slices.Sorted(maps.Keys(parts)), slices.Sorted(maps.Keys(usages))
	table.Lead = p.T("lexicon.lead", p.Count(scored))
	if others := len(p.Terms.Entries) - scored; others > 0 {
		table.Lead += " " + p.T("lexicon.lead_others", p.Count(others))
	}
	if parts[string(release.Adjective)] && table.HasFrequency {
		table.Views = []view.Link{
			{Title: p.T("lexicon.worst_adjectives"), Path: "#part=adjective&frequency=4&sign=neg&sort=general"},
			{Title: p.T("lexicon.best_adjectives"), Path: "#part=adjective&frequency=4&sign=pos&sort=-general"},
			{Title: p.T("lexicon.commonest"), Path: "#confidence=0.8&sort=-frequency"},
		}
	}
	return table
}

func (p Pages) columnHead(name string) view.LexiconColumn {
	return view.LexiconColumn{Name: name, Title: p.T("lexicon." + name), Meaning: p.T("lexicon." + name + "_meaning")}
}

func (p Pages) tableColumns(table view.Lexicon) []tableColumn {
	confidence := p.columnHead("confidence")
	confidence.Meaning = strings.Join(append([]string{confidence.Meaning}, p.bandAccuracies()...), " ")
	columns := []tableColumn{
		{LexiconColumn: p.columnHead("english"), cell: func(e *dictionary.Entry) view.Cell { return view.Cell{Text: e.Gloss(), Lang: "en"} }},
		p.modelColumn(release.General),
		figureColumn(confidence, (*dictionary.Entry).Certainty, func(w engine.Weight) view.Cell { return view.Cell{Text: p.Hundredths(w)} }),
	}
	if len(table.Emotions) > 0 {
		columns = append(columns, tableColumn{LexiconColumn: p.columnHead("emotions"), cell: func(e *dictionary.Entry) view.Cell {
			var names []string
			for _, link := range p.EmotionLinks(e.Emotions) {
				names = append(names, link.Title)
			}
			return view.Cell{Text: strings.Join(names, ", "), Class: "labels"}
		}})
	}
	if len(table.Parts) > 0 {
		columns = append(columns, tableColumn{LexiconColumn: p.columnHead("part"), cell: func(e *dictionary.Entry) view.Cell {
			return view.Cell{Text: p.Lookup("label", string(e.Part)), Class: "labels"}
		}})
	}
	if table.HasFrequency {
		tenths := func(e *dictionary.Entry) dictionary.Score {
			return dictionary.Score{Weight: engine.WeightOf(math.Floor((10 * e.Frequency).Float()) / 10), Known: e.Frequency > 0}
		}
		columns = append(columns, figureColumn(p.columnHead("frequency"), tenths, func(w engine.Weight) view.Cell {
			return view.Cell{Text: p.Decimal(w.Float(), 1)}
		}))
	}
	for _, model := range table.Models[1:] {
		columns = append(columns, p.modelColumn(model))
	}
	return columns
}

func (p Pages) bandAccuracies() (sentences []string) {
	for _, band := range p.Terms.Bands {
		sentences = append(sentences, p.BandAccuracy(band))
	}
	return sentences
}

func (p Pages) modelColumn(model string) tableColumn {
	m := slices.Index(p.Terms.Models, model)
	head := view.LexiconColumn{Name: model, Title: p.Name("model", model), Meaning: p.T("lexicon.general_meaning")}
	if model != release.General {
		head.Meaning = p.T("lexicon.model_meaning", p.MethodOf(model))
	}
	return figureColumn(head, func(e *dictionary.Entry) dictionary.Score { return e.Scores[m] }, func(w engine.Weight) view.Cell {
		return view.Cell{Text: p.Score(w), Class: view.Tone(w)}
	})
}

func figureColumn(head view.LexiconColumn, figure func(*dictionary.Entry) dictionary.Score, write func(engine.Weight) view.Cell) tableColumn {
	head.Numeric = true
	return tableColumn{LexiconColumn: head, figure: figure, cell: func(e *dictionary.Entry) (cell view.Cell) {
		if value := figure(e); value.Known {
			cell = write(value.Weight)
			cell.Class = strings.TrimSpace("num " + cell.Class)
		}
		return cell
	}}
}

// JSON is the whole table, for its script.
func (t Table) JSON() ([]byte, error) {
	n := len(t.pages.Terms.Entries)
	data := lexiconData{
		make([]string, n), make([]string, n), make([]string, n), make([]release.Part, n), make([]release.Usage, n), make([]string, n),
		map[string][]*engine.Weight{},
	}
	for i, entry := range t.pages.Terms.Entries {
		data.Terms[i], data.English[i], data.Parts[i], data.Usages[i] = entry.Text, entry.Gloss(), entry.Part, entry.Usage
		data.Emotions[i] = dictionary.JoinEmotions(entry.Emotions)
		if slug := entry.Slug(); slug != entry.Text {
			data.Slugs[i] = slug
		}
	}
	for _, column := range t.columns {
		if column.figure == nil {
			continue
		}
		figures := make([]*engine.Weight, n)
		for i, entry := range t.pages.Terms.Entries {
			if value := column.figure(entry); value.Known {
				figures[i] = new(value.Weight)
			}
		}
		data.Figures[column.Name] = figures
	}
	return json.Marshal(data)
}

// FirstRows is the table's first page, surest terms first, so that it shows before its data has loaded.
func (t Table) FirstRows() []view.LexiconRow {
	sureness := func(e *dictionary.Entry) engine.Weight {
		if certainty := e.Certainty(); certainty.Known {
			return certainty.Weight
		}
		return -1
	}
	entries := slices.DeleteFunc(slices.Clone(t.pages.Terms.Entries), (*dictionary.Entry).Coarse)
	slices.SortStableFunc(entries, func(a, b *dictionary.Entry) int { return cmp.Compare(sureness(b), sureness(a)) })
	var rows []view.LexiconRow
	for _, entry := range entries[:min(len(entries), view.PageSize)] {
		row := view.LexiconRow{Word: entry.Word(), Usage: t.pages.Lookup("label", string(entry.Usage))}
		for _, column := range t.columns {
			row.Cells = append(row.Cells, column.cell(entry))
		}
		rows = append(rows, row)
	}
	return rows
}
