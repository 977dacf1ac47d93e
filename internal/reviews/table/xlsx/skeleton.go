package xlsx

// The fixed parts of a new workbook, after ECMA-376.

const (
	declaration   = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	mainNamespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	relationTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	typePrefix    = "application/vnd.openxmlformats-officedocument.spreadsheetml."

	contentTypesName = "[Content_Types].xml"
	// filterName is the defined name that repeats the range of a sheet's filter.
	filterName = "_xlnm._FilterDatabase"
)

// mainType must agree with the file's extension, or Excel will not open it.
func mainType(macros bool) string {
	if macros {
		return "application/vnd.ms-excel.sheet.macroEnabled.main+xml"
	}
	return typePrefix + "sheet.main+xml"
}

const contentTypesXML = declaration + `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
	`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
	`<Default Extension="xml" ContentType="application/xml"/>` +
	`<Override PartName="/xl/workbook.xml" ContentType="%s"/>` +
	`<Override PartName="/xl/styles.xml" ContentType="` + typePrefix + `styles+xml"/>%s</Types>`

const (
	relationsStart   = declaration + `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	rootRelationsXML = relationsStart +
		`<Relationship Id="book" Type="` + relationTypes + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`
	bookRelationsXML = relationsStart +
		`<Relationship Id="styles" Type="` + relationTypes + `/styles" Target="styles.xml"/>%s</Relationships>`
)

const bookXML = declaration + `<workbook xmlns="` + mainNamespace + `" xmlns:r="` + relationTypes + `">` +
	`<bookViews><workbookView/></bookViews><sheets>%s</sheets><definedNames>%s</definedNames></workbook>`

const sheetStart = declaration + `<worksheet xmlns="` + mainNamespace + `"><sheetViews><sheetView workbookViewId="0">` +
	`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>`

// The styles in stylesXML, after the default one.
const boldStyle, percentStyle = "1", "2"

const stylesXML = declaration + `<styleSheet xmlns="` + mainNamespace + `">` +
	`<numFmts count="1"><numFmt numFmtId="164" formatCode="0.0%"/></numFmts>` +
	`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
	`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
	`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
	`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
	`<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
	`<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>` +
	`<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>` +
	`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`
