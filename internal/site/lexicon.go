package site

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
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

func (s *Site) addLexicon() error {
	table := s.describeTable()
	columns := s.tableColumns(table)
	table.Columns = []view.LexiconColumn{s.columnHead("term")}
	for _, column := range columns {
		table.Columns = append(table.Columns, column.LexiconColumn)
	}
	s.addPage(paths.Lexicon, paths.Lexicon, func(p *view.Page) templ.Component {
		return templates.Lexicon(p, table, s.firstRows(columns))
	})
	encoded, err := json.Marshal(s.tableData(columns))
	s.addAsset("lexicon.json", encoded)
	return err
}

// describeTable offers only the filters that the release has facts for.
func (s *Site) describeTable() view.Lexicon {
	words := s.shared.Words
	table := view.Lexicon{Letters: s.addLetters(), Topics: s.topicLinks(), EmotionPages: s.emotions}
	table.Models = slices.DeleteFunc(slices.Clone(s.terms.Models), dictionary.IsVariant)
	for _, emotion := range s.terms.Emotions() {
		table.Emotions = append(table.Emotions, string(emotion))
	}
	parts, usages, scored := map[string]bool{}, map[string]bool{}, 0
	for _, entry := range s.terms.Entries {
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
	table.Lead = words.T("lexicon.lead", words.Count(scored))
	if others := len(s.terms.Entries) - scored; others > 0 {
		table.Lead += " " + words.T("lexicon.lead_others", words.Count(others))
	}
	if parts[string(release.Adjective)] && table.HasFrequency {
		table.Views = []view.Link{
			{Title: words.T("lexicon.worst_adjectives"), Path: "#part=adjective&frequency=4&sign=neg&sort=general"},
			{Title: words.T("lexicon.best_adjectives"), Path: "#part=adjective&frequency=4&sign=pos&sort=-general"},
			{Title: words.T("lexicon.commonest"), Path: "#confidence=0.8&sort=-frequency"},
		}
	}
	return table
}

func (s *Site) columnHead(name string) view.LexiconColumn {
	return view.LexiconColumn{Name: name, Title: s.shared.T("lexicon." + name), Meaning: s.shared.T("lexicon." + name + "_meaning")}
}

func (s *Site) tableColumns(table view.Lexicon) []tableColumn {
	words := s.shared.Words
	confidence := s.columnHead("confidence")
	confidence.Meaning = strings.Join(append([]string{confidence.Meaning}, s.bandAccuracies()...), " ")
	columns := []tableColumn{
		{LexiconColumn: s.columnHead("english"), cell: func(e *dictionary.Entry) view.Cell { return view.Cell{Text: e.Gloss(), Lang: "en"} }},
		s.modelColumn(release.General),
		figureColumn(confidence, (*dictionary.Entry).Certainty, func(w engine.Weight) view.Cell { return view.Cell{Text: words.Hundredths(w)} }),
	}
	if len(table.Emotions) > 0 {
		columns = append(columns, tableColumn{LexiconColumn: s.columnHead("emotions"), cell: func(e *dictionary.Entry) view.Cell {
			var names []string
			for _, link := range words.EmotionLinks(e.Emotions) {
				names = append(names, link.Title)
			}
			return view.Cell{Text: strings.Join(names, ", "), Class: "labels"}
		}})
	}
	if len(table.Parts) > 0 {
		columns = append(columns, tableColumn{LexiconColumn: s.columnHead("part"), cell: func(e *dictionary.Entry) view.Cell {
			return view.Cell{Text: words.Lookup("label", string(e.Part)), Class: "labels"}
		}})
	}
	if table.HasFrequency {
		tenths := func(e *dictionary.Entry) dictionary.Score {
			return dictionary.Score{Weight: engine.WeightOf(math.Floor((10 * e.Frequency).Float()) / 10), Known: e.Frequency > 0}
		}
		columns = append(columns, figureColumn(s.columnHead("frequency"), tenths, func(w engine.Weight) view.Cell {
			return view.Cell{Text: words.Decimal(w.Float(), 1)}
		}))
	}
	for _, model := range table.Models[1:] {
		columns = append(columns, s.modelColumn(model))
	}
	return columns
}

func (s *Site) bandAccuracies() (sentences []string) {
	for _, band := range s.terms.Bands {
		sentences = append(sentences, s.shared.BandAccuracy(band))
	}
	return sentences
}

func (s *Site) modelColumn(model string) tableColumn {
	words, m := s.shared.Words, slices.Index(s.terms.Models, model)
	head := view.LexiconColumn{Name: model, Title: words.Name("model", model), Meaning: words.T("lexicon.general_meaning")}
	if model != release.General {
		head.Meaning = words.T("lexicon.model_meaning", s.shared.MethodOf(model))
	}
	return figureColumn(head, func(e *dictionary.Entry) dictionary.Score { return e.Scores[m] }, func(w engine.Weight) view.Cell {
		return view.Cell{Text: words.Score(w), Class: view.Tone(w)}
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

func (s *Site) tableData(columns []tableColumn) lexiconData {
	n := len(s.terms.Entries)
	data := lexiconData{
		make([]string, n), make([]string, n), make([]string, n), make([]release.Part, n), make([]release.Usage, n), make([]string, n),
		map[string][]*engine.Weight{},
	}
	for i, entry := range s.terms.Entries {
		data.Terms[i], data.English[i], data.Parts[i], data.Usages[i] = entry.Text, entry.Gloss(), entry.Part, entry.Usage
		data.Emotions[i] = dictionary.JoinEmotions(entry.Emotions)
		if slug := entry.Slug(); slug != entry.Text {
			data.Slugs[i] = slug
		}
	}
	for _, column := range columns {
		if column.figure == nil {
			continue
		}
		figures := make([]*engine.Weight, n)
		for i, entry := range s.terms.Entries {
			if value := column.figure(entry); value.Known {
				figures[i] = new(value.Weight)
			}
		}
		data.Figures[column.Name] = figures
	}
	return data
}

// firstRows is the table's first page, surest terms first, so that it shows before its data has loaded.
func (s *Site) firstRows(columns []tableColumn) []view.LexiconRow {
	sureness := func(e *dictionary.Entry) engine.Weight {
		if certainty := e.Certainty(); certainty.Known {
			return certainty.Weight
		}
		return -1
	}
	entries := slices.DeleteFunc(slices.Clone(s.terms.Entries), (*dictionary.Entry).Coarse)
	slices.SortStableFunc(entries, func(a, b *dictionary.Entry) int { return cmp.Compare(sureness(b), sureness(a)) })
	var rows []view.LexiconRow
	for _, entry := range entries[:min(len(entries), view.PageSize)] {
		row := view.LexiconRow{Word: entry.Word(), Usage: s.shared.Lookup("label", string(entry.Usage))}
		for _, column := range columns {
			row.Cells = append(row.Cells, column.cell(entry))
		}
		rows = append(rows, row)
	}
	return rows
}
