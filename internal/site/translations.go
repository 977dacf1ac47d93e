package site

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duygu-lexicon/duygu/content"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// readTranslations reads site.tr.toml or the like, which a project may lack. Its keys are the very
// texts of site.toml, so a text that the publisher rewrites never shows its old translation.
func (s *Site) readTranslations(language string) (translations map[string]string, err error) {
	err = config.DecodeOptional(s.in.Content, s.in.ContentDir, "site."+language+".toml", &translations)
	return translations, err
}

// markdownExtension is any that editors give a page.
var markdownExtension = regexp.MustCompile(`(?i)\.(md|markdown)$`)

// pageFiles finds the files of the pages folder, by their names within it; a page's name ends in .md.
// One in pages.tr or the like, for the interface's language, takes the place of its namesake.
func (s *Site) pageFiles() (map[string]string, error) {
	byName := map[string]string{}
	for _, folder := range []string{pagesFolder, pagesFolder + "." + s.shared.Interface} {
		files, err := s.publishable(folder)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			name := markdownExtension.ReplaceAllString(strings.TrimPrefix(file, folder+"/"), ".md")
			switch namesake := byName[name]; {
			case strings.HasPrefix(namesake, folder+"/"):
				s.problems.Errorf(s.wholeFile(file), "%s is the same page; keep one of them", s.wholeFile(namesake))
			case namesake != "":
				s.warnOfHiddenEdit(namesake, file)
			case strings.HasSuffix(strings.ToLower(name), ".md.txt"): // as Notepad saves it
				s.problems.Warnf(s.wholeFile(file), "not published, since its name ends in .txt")
			}
			byName[name] = file
		}
	}
	return byName, nil
}

// warnOfHiddenEdit takes a page for edited if it is not the built-in one, while its translation is, or is older.
func (s *Site) warnOfHiddenEdit(page, translation string) {
	pageInfo, pageErr := fs.Stat(s.in.Content, page)
	translationInfo, translationErr := fs.Stat(s.in.Content, translation)
	isNewer := pageErr == nil && translationErr == nil && pageInfo.ModTime().Sub(translationInfo.ModTime()) > time.Second // A checkout takes less.
	at := s.wholeFile(page)
	if at.Line = s.firstEditedLine(page); at.Line > 0 && (isNewer || s.firstEditedLine(translation) == 0) {
		s.problems.Warnf(at, "this edit is not shown, since %s takes the page's place; edit that one too, or delete it", s.wholeFile(translation))
	}
}

// firstEditedLine compares a file with the built-in project's, and returns 0 if they are the same.
func (s *Site) firstEditedLine(file string) int {
	linesIn := func(folder fs.FS) []string {
		text, _ := fs.ReadFile(folder, file) // One that is missing has no line in common.
		return strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n")
	}
	own, builtIn := linesIn(s.in.Content), linesIn(content.Default)
	if slices.Equal(own, builtIn) {
		return 0
	}
	same := 0
	for same < min(len(own)-1, len(builtIn)) && own[same] == builtIn[same] {
		same++
	}
	return same + 1
}
