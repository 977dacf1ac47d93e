package findings

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Encode writes lines of tab-separated cells: the vague and the common terms, each issue, and each feature with its classes and weights in tenths.
func (c Catalogue) Encode() []byte {
	out := []byte(strings.Join(c.Vague, " ") + "\t" + strings.Join(c.Common, " ") + "\n")
	for _, issue := range c.Issues {
		var names, terms []string
		for _, language := range slices.Sorted(maps.Keys(issue.Names)) {
			names = append(names, language+" "+issue.Names[language])
		}
		for _, term := range slices.Sorted(maps.Keys(issue.Terms)) {
			terms = append(terms, term+" "+strconv.Itoa(issue.Terms[term]))
		}
		out = append(out, issue.Code+"\t"+string(issue.Kind)+"\t"+strconv.FormatBool(issue.IsBroad)...)
		for _, list := range [][]string{issue.Topics, issue.Trades, names, issue.Examples, terms} {
			out = append(out, "\t"+strings.Join(list, "|")...)
		}
		out = append(out, '\n')
	}
	for _, feature := range c.features() {
		out = append(out, feature[0]+"\t"+feature[1]+"\t"...)
		for i, w := range c.Weights[feature] {
			if i > 0 {
				out = append(out, ' ')
			}
			out = strconv.AppendInt(out, int64(w.Class), 10)
			out = strconv.AppendInt(append(out, ' '), int64(w.Tenths), 10)
		}
		out = append(out, '\n')
	}
	return out
}

// Decode reads what Encode or Compact wrote. No bytes are an empty catalogue.
func Decode(data []byte) (Catalogue, error) {
	c := Catalogue{Weights: make(map[Feature][]Weight, strings.Count(string(data), "\n"))}
	var features []Feature
	for line := range strings.Lines(string(data)) {
		switch cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t"); len(cells) {
		case 2:
			c.Vague, c.Common = strings.Fields(cells[0]), strings.Fields(cells[1])
		case 3:
			numbers := strings.Fields(cells[2])
			row := make([]Weight, len(numbers)/2)
			for i := range row {
				class, classErr := strconv.ParseUint(numbers[2*i], 10, 15)
				tenths, tenthsErr := strconv.ParseInt(numbers[2*i+1], 10, 16)
				if classErr != nil || tenthsErr != nil || int(class) >= FirstIssue+len(c.Issues) {
					return Catalogue{}, errMalformed
				}
				row[i] = Weight{int16(class), int16(tenths)}
			}
			c.Weights[Feature(cells)], features = row, append(features, Feature(cells))
		case 4:
			if err := c.decodeColumns(features, []rune(cells[1]), []rune(cells[2]), []rune(cells[3])); err != nil {
				return Catalogue{}, err
			}
		case 8:
			c.Issues = append(c.Issues, decodeIssue(cells))
		default:
			return Catalogue{}, errMalformed
		}
	}
	return c, nil
}

var errMalformed = errors.New("the catalogue has a malformed line")

func decodeIssue(cells []string) Issue {
	list := func(cell int) []string {
		if cells[cell] == "" {
			return nil
		}
		return strings.Split(cells[cell], "|")
	}
	issue := Issue{
		Code: cells[0], Kind: Kind(cells[1]), IsBroad: cells[2] == "true", Topics: list(3), Trades: list(4),
		Names: map[string]string{}, Examples: list(6), Terms: map[string]int{},
	}
	for _, item := range list(5) {
		language, name, _ := strings.Cut(item, " ")
		issue.Names[language] = name
	}
	for _, item := range list(7) {
		term, share, _ := strings.Cut(item, " ")
		issue.Terms[term], _ = strconv.Atoi(share)
	}
	return issue
}
