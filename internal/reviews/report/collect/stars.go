package collect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

const fiveStars, tenPoints, percent = 5, 10, 100

// rating is what a cell says. OutOf is 0 unless the cell states its own scale.
type rating struct {
	value float64
	outOf int
}

var (
	// "8/10" and "4.0 out of 5 stars"; "5 üzerinden 4,0 yıldız"; "9 puan" and a survey's "10 - Kesinlikle".
	valueFirst = pattern(`^([\d.,]+)[\s\p{Z}]*(?:/|out of)[\s\p{Z}]*(5|10|100)(?:[.,]0)?(?:[\s\p{Z}]\D*)?$`)
	scaleFirst = pattern(`^(\d+) üzerinden ([\d.,]+)`)
	labelled   = pattern(`(?i)^([\d.,]+)[\s\p{Z}]*(?:[-–=(][\s\p{Z}]*\p{L}|puan|point|yıldız|star)`)
	// A header may give the scale: "Puan (0-10)", "10 üzerinden puan", "Rating /10".
	scaleInName = pattern(`(?i)\b([01]) ?(?:-|–|to|ile|'?d[ae]n) ?(5|7|10|100)\b|\b(5|10|100) üzerinden|(?:out of |/ ?)(5|10|100)\b`)
)

func ratingOf(cell string) (r rating, ok bool) {
	if stars, ok := table.Stars(cell); ok {
		return rating{stars, fiveStars}, true
	}
	outOf := ""
	if m := valueFirst.FindStringSubmatch(cell); m != nil {
		cell, outOf = m[1], m[2]
	} else if m := scaleFirst.FindStringSubmatch(cell); m != nil {
		cell, outOf = m[2], m[1]
	} else if m := labelled.FindStringSubmatch(cell); m != nil {
		cell = m[1]
	}
	r.outOf, _ = strconv.Atoi(outOf)
	r.value, ok = delimited.Number(cell)
	return r, ok && r.outOf <= percent && 0 <= r.value && r.value <= float64(cmp.Or(r.outOf, percent))
}

// shareRated returns the share of the filled cells that hold a rating that passes a test.
func (c *column) shareRated(test func(rating) bool) float64 {
	return c.shareOf(func(cell string) bool {
		r, ok := ratingOf(cell)
		return ok && test(r)
	})
}

func fitForStars(c *column) fit {
	switch {
	case c.shareRated(func(r rating) bool { return r.outOf > 0 || r.value <= tenPoints }) <= mostly:
		return unfit
	case c.shareRated(func(r rating) bool { return r.value < 1 }) > 0 && c.shareRated(func(r rating) bool { return r.value > 1 }) == 0:
		return unfit // a flag or a probability
	case c.nameHas("star yildiz rating puan score skor nps") || c.nameIs("rate degerlendirme derece not"):
		return c.fitOfName("star stars yildiz yildizsayisi starcount starrating rating puan score genelpuan overallrating")
	case c.shareRated(func(r rating) bool { return r.outOf > 0 }) >= nearlyAll:
		return byContent
	}
	return possible
}

// scaleOf returns a column's scale, and whether its name or its cells state it.
func scaleOf(c *column) (scale report.Scale, stated bool) {
	if m := scaleInName.FindStringSubmatch(c.name); m != nil && m[1] != "" {
		scale, _ = report.ParseScale(m[1] + "-" + m[2])
		return scale, true
	} else if m != nil {
		scale.High, _ = strconv.Atoi(m[3] + m[4])
	} else if c.nameHas("nps") {
		return report.Scale{High: tenPoints}, true
	}
	for _, cell := range c.values {
		if r, ok := ratingOf(cell); ok {
			scale.High = max(scale.High, r.outOf)
		}
	}
	// A few slips must not change the scale of all the rest.
	const slips, fewestToTell = 0.05, 5
	passes := func(top float64) bool {
		share := c.shareRated(func(r rating) bool { return r.outOf == 0 && r.value > top })
		return share > slips && (c.filled() < fewestToTell || share*float64(c.filled()) > 1.5)
	}
	stated = scale.High > 0
	switch {
	case passes(tenPoints):
		scale.High = percent
	case passes(fiveStars):
		scale.High = max(scale.High, tenPoints)
	case !stated:
		scale.High = fiveStars
	}
	// Among five stars, a bare 0 stands for no rating.
	if c.shareRated(func(r rating) bool { return r.value < 1 && (r.outOf > 0 || scale.High > fiveStars) }) == 0 {
		scale.Low = 1
	}
	return scale, stated
}

// setStars puts all the files' ratings on one scale: the one asked for, or else the widest of theirs.
func (b *Batch) setStars(in *report.Input, options Options) error {
	type ratedFile struct {
		*source
		column *column
		scale  report.Scale
		stated bool
	}
	var files []ratedFile
	for _, s := range b.sources {
		c, err := s.choose(s.own(options.Stars), fitForStars)
		if err != nil {
			return err
		}
		if c != nil {
			scale, stated := scaleOf(c)
			files = append(files, ratedFile{s, c, scale, stated})
		}
	}
	if files == nil {
		return nil
	}
	widest := slices.MaxFunc(files, func(a, b ratedFile) int { return cmp.Or(a.scale.High-b.scale.High, b.scale.Low-a.scale.Low) })
	differ := slices.ContainsFunc(files, func(f ratedFile) bool { return f.scale.High != widest.scale.High })
	in.Scale = cmp.Or(options.Scale, widest.scale)
	for _, f := range files {
		// Bare numbers that stop at 5 may be five stars, or low marks out of ten.
		if options.Scale.High == 0 && !f.stated && f.scale.High != in.Scale.High {
			return f.fault(TwoScales, f.column.name, fmt.Errorf("its ratings run to %d, and those of %s to %d", f.scale.High, widest.file.Name, in.Scale.High))
		}
		own := in.Scale
		if differ && (f.stated || f.scale.High > own.High) {
			own = f.scale
		}
		if !f.rate(in, f.column, own) {
			return f.fault(NoStars, f.column.name, f.column.lacks("rating on the scale "+in.Scale.String()))
		}
		note(&in.Columns.Stars, f.column.name)
	}
	return nil
}

// rate reads bare numbers on the file's own scale, and reports whether any row got a rating.
// Fractions are rounded down, so that only the best rating counts as the best.
func (s *source) rate(in *report.Input, c *column, own report.Scale) bool {
	stars, rated := make([]int, len(c.values)), make([]bool, len(c.values))
	for i, cell := range c.values {
		r, ok := ratingOf(cell)
		if ok && (r.outOf > 0 || float64(own.Low) <= r.value && r.value <= float64(own.High)) {
			stars[i], rated[i] = max(in.Scale.Low, int(r.value*float64(in.Scale.High)/float64(cmp.Or(r.outOf, own.High)))), true
		}
	}
	s.each(in, c, func(r *report.Review, value int32) { r.Stars, r.Rated = int8(stars[value]), rated[value] })
	return slices.Contains(rated, true)
}
