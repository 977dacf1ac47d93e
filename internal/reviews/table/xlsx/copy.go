package xlsx

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Copy is a workbook that is being copied, with columns added to some of its sheets on the way.
type Copy struct {
	// DroppedMacros says that the workbook had macros, which the copy's type does not allow.
	DroppedMacros bool

	archive *zip.Writer
	sheets  []*Annotator
	current int
}

// NewCopy starts the copy of the workbook that the sheets are of. With macros, its type is that of an .xlsm file.
func NewCopy(w io.Writer, sheets []*Annotator, macros bool) (*Copy, error) {
	c := &Copy{archive: newArchive(w), sheets: sheets}
	if err := c.copyOtherParts(macros); err != nil {
		return nil, err
	}
	return c, sheets[0].start(c.archive)
}

// Add gives a row of one of the sheets its new cells, which are strings and numbers. Sheets and rows come in order.
func (c *Copy) Add(sheet, line int, cells []any) error {
	if err := c.moveTo(sheet); err != nil {
		return err
	}
	return c.sheets[sheet].addCells(line, c.sheets[sheet].first, cells, false)
}

// Close copies the rest, and ends the workbook.
func (c *Copy) Close() error {
	if err := c.moveTo(len(c.sheets) - 1); err != nil {
		return err
	}
	return cmp.Or(c.sheets[c.current].finish(), c.archive.Close())
}

func (c *Copy) moveTo(sheet int) error {
	for ; c.current < sheet; c.current++ {
		if err := cmp.Or(c.sheets[c.current].finish(), c.sheets[c.current+1].start(c.archive)); err != nil {
			return err
		}
	}
	return nil
}

// edit writes a token of a part as it should be in the copy.
type edit func(out []byte, s *scanner) []byte

// copyOtherParts copies all but the annotated sheets. Most parts are not even unpacked.
func (c *Copy) copyOtherParts(macros bool) error {
	book := c.sheets[0].extent.sheet.book
	edits, annotated := map[string]edit{partKey(contentTypesName): book.setType(macros)}, map[string]bool{}
	for _, a := range c.sheets {
		annotated[a.extent.sheet.part] = true
		if a.extent.filter != (area{}) {
			edits[book.main] = c.widenFilterName
		}
		if a.table != nil {
			edits[a.table.part] = a.widenTable
		}
	}
	if !macros {
		edits[relationsPart(book.main)] = dropMacroRelation
	}
	for _, file := range book.archive.File {
		var err error
		switch part := partKey(file.Name); {
		case annotated[part] || strings.HasSuffix(file.Name, "/"): // A folder needs no entry.
		case !macros && isMacroPart(part):
			c.DroppedMacros = true
		case edits[part] != nil:
			err = book.copyEdited(c.archive, file, edits[part])
		default:
			err = c.archive.Copy(file)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *Book) copyEdited(archive *zip.Writer, file *zip.File, edit edit) error {
	var out []byte
	if err := b.each(partKey(file.Name), func(s *scanner) { out = edit(out, s) }); err != nil {
		return err
	}
	return writePart(archive, file.Name, string(out))
}

func isMacroPart(name string) bool { return strings.HasPrefix(path.Base(partKey(name)), "vbaproject") }

func (b *Book) setType(macros bool) edit {
	return func(out []byte, s *scanner) []byte {
		if s.kind != startTag {
			return append(out, s.raw...)
		}
		switch kind := s.attr("ContentType"); {
		case partKey(s.attr("PartName")) == b.main || strings.HasSuffix(kind, ".main+xml"):
			return s.appendTag(out, attribute{"ContentType", mainType(macros)})
		case !macros && strings.Contains(kind, "vbaProject"):
			s.skip()
			return out
		}
		return append(out, s.raw...)
	}
}

func dropMacroRelation(out []byte, s *scanner) []byte {
	if s.starts("Relationship") && isMacroPart(s.attr("Target")) {
		s.skip()
		return out
	}
	return append(out, s.raw...)
}

func (c *Copy) widenFilterName(out []byte, s *scanner) []byte {
	out = append(out, s.raw...)
	if !s.starts("definedName") || s.empty || s.attr("name") != filterName {
		return out
	}
	i := slices.IndexFunc(c.sheets, func(a *Annotator) bool {
		return a.extent.filter != (area{}) && s.attr("localSheetId") == strconv.Itoa(a.extent.sheet.tab)
	})
	if i < 0 {
		return out
	}
	s.skip()
	a, sheet := c.sheets[i], c.sheets[i].extent.sheet
	filter := a.extent.filter
	filter.right = a.last
	return fmt.Appendf(out, "'%s'!%s%s", escaped(strings.ReplaceAll(sheet.Name, "'", "''")), filter.absolute(), s.raw)
}

func (a *Annotator) widenTable(out []byte, s *scanner) []byte {
	switch table := a.table; {
	case s.starts("table") || s.starts("autoFilter") || s.starts("sortState"):
		return a.appendWidened(out, s)
	case s.starts("tableColumns"):
		return s.appendTag(out, attribute{"count", strconv.Itoa(len(table.names) + len(table.gained))})
	case s.ends("tableColumns"):
		for i, name := range table.gained {
			name = strings.ReplaceAll(escaped(name), "\n", "_x000a_")
			out = fmt.Appendf(out, `<%stableColumn id="%d" name="%s"/>`, s.prefix(), table.lastID+1+i, name)
		}
	}
	return append(out, s.raw...)
}

// appendWidened writes a tag whose range now reaches to the last new column.
func (a *Annotator) appendWidened(out []byte, s *scanner) []byte {
	cells, ok := parseArea(s.attr("ref"))
	if !ok {
		return append(out, s.raw...)
	}
	cells.right = max(cells.right, a.last)
	return s.appendTag(out, attribute{"ref", cells.String()})
}
