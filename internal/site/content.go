package site

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// The folders of the content folder that a site is made from.
const (
	pagesFolder  = "pages"
	staticFolder = "static"
	// wellKnown is the one hidden folder that is meant for the web (RFC 8615).
	wellKnown = staticFolder + "/.well-known"
	// privateFolder holds the models that were learnt from private text.
	privateFolder = "tuned"
)

// clutter matches the files that git, editors and file managers leave, which nobody means to publish.
var clutter = regexp.MustCompile(`(?i)^(\.git.*|\.DS_Store|\._.*|\.#.*|\..*\.sw.|Thumbs\.db|desktop\.ini|.*~|~\$.*|~.*\.tmp|\.~lock\..*|#.*#)$`)

func (s *Site) addStatic() error {
	files, err := s.publishable(staticFolder)
	for _, file := range files {
		s.addCopy(strings.TrimPrefix(file, staticFolder+"/"), file)
	}
	return err
}

// addCopy publishes a file of the content folder at a path.
func (s *Site) addCopy(path, file string) {
	s.add(path, route{source: file, write: func(w io.Writer) error {
		content, err := s.in.Content.Open(file)
		if err != nil {
			return err
		}
		_, err = io.Copy(w, content)
		return errors.Join(err, content.Close())
	}})
}

// publishable lists the files below a folder, which a project may lack, that may become public.
func (s *Site) publishable(folder string) (files []string, err error) {
	err = fs.WalkDir(s.in.Content, folder, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case file == folder && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case !s.admit(file, entry):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

// admit reports whether a file or folder may become public, and warns of one whose absence may surprise.
func (s *Site) admit(file string, entry fs.DirEntry) bool {
	var reason string
	switch {
	case clutter.MatchString(entry.Name()):
		return false
	case isHidden(file) && strings.HasPrefix(file, pagesFolder):
		return false
	case isHidden(file):
		reason = "it is hidden"
	case entry.Type() == fs.ModeSymlink || path.Dir(file) == ".": // WalkDir follows a link at its root
		reason = s.checkLink(file)
	case !entry.IsDir() && !entry.Type().IsRegular():
		reason = "it is not an ordinary file"
	}
	if reason != "" {
		s.problems.Warnf(s.wholeFile(file), "not published, since %s", reason)
	}
	return reason == ""
}

// checkLink says why a symbolic link may not be followed, or returns "".
func (s *Site) checkLink(file string) (reason string) {
	if s.in.ContentDir == "" {
		return "" // an embedded folder has no links
	}
	root, rootErr := realPath(s.in.ContentDir)
	target, targetErr := realPath(filepath.Join(s.in.ContentDir, file))
	info, statErr := os.Stat(target)
	if errors.Join(rootErr, targetErr, statErr) != nil {
		return "it is a link to nothing"
	}
	inside, err := filepath.Rel(root, target)
	switch first, _, _ := strings.Cut(filepath.ToSlash(inside), "/"); {
	case err != nil || !filepath.IsLocal(inside):
		return "it links outside the content folder; copy what it links to"
	case isHidden(filepath.ToSlash(inside)) || strings.EqualFold(first, privateFolder):
		return "it links to something hidden or private"
	case !info.Mode().IsRegular() && path.Dir(file) != ".":
		return "it links to a folder; copy the folder"
	}
	return ""
}

func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func isHidden(file string) bool {
	names := strings.Split(strings.TrimPrefix(file+"/", wellKnown+"/"), "/")
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, ".") })
}

// wholeFile names a file of the content folder as its publisher sees it.
func (s *Site) wholeFile(file string) diagnostic.Position {
	return diagnostic.Position{File: filepath.Join(s.in.ContentDir, file)}
}
