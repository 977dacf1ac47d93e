package export

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

const termsName = "TERMS.txt"

// notice says in a sentence what the downloads may be used for.
func notice(in Input) string {
	if ResearchOnly(in.Config) {
		return "For research only: some of the sources are not openly licensed."
	}
	return "The terms of the sources apply, and may ask for credit or for sharing alike."
}

func termsFile(in Input) File {
	text := fmt.Appendf(nil, "%s: credits and terms\n\n%s\nTerms are given as found, and are not legal advice.\n",
		in.Config.Title, notice(in))
	for _, source := range in.Config.Sources {
		text = fmt.Appendf(text, "\n%s\n  Credit: %s\n  Terms: %s", source.Title, source.Credit, source.Terms)
		if !source.Open {
			text = append(text, " (not openly licensed)"...)
		}
		text = append(text, '\n')
	}
	if len(in.LeftOut) > 0 {
		text = fmt.Appendf(text, "\nLeft out, since they are not openly licensed:\n  %s\n", strings.Join(in.LeftOut, "\n  "))
	}
	return File{Path: folder + termsName, Format: Terms, Data: text}
}

// versionOf names the content of the lexicons, so that a citation pins down the scores that were used.
func versionOf(lexicons []File) string {
	hash := sha256.New()
	for _, file := range lexicons {
		if file.Format == TSV {
			hash.Write(file.Data)
		}
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

var escapeTeX = strings.NewReplacer(
	`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "{", `\textbraceleft{}`, "}", `\textbraceright{}`,
	"&", `\&`, "%", `\%`, "$", `\$`, "#", `\#`, "_", `\_`).Replace

func citationFile(in Input, version string) File {
	text := fmt.Appendf(nil, "@misc{%s,\n  title = {{%s}},\n  note = {%s Version %s},\n",
		packageName(in), escapeTeX(in.Config.Title), escapeTeX(in.Config.Description), version)
	if in.Address != "" {
		text = fmt.Appendf(text, "  url = {%s},\n", in.Address)
	}
	text = append(text, "}\n"...)
	for _, paper := range []string{in.Papers.Translation.Citation, in.Papers.Beam.Citation} {
		if paper != "" {
			text = fmt.Appendf(text, "\n%% Please also cite the method of %s.\n", paper)
		}
	}
	return File{Path: folder + "citation.bib", Format: BibTeX, Data: text}
}
