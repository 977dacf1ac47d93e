package config

import (
	"cmp"
	"regexp"
)

// rawOnGitHub matches a file's URL on GitHub's raw host, and captures its owner and repository.
var rawOnGitHub = regexp.MustCompile(`^https://raw\.githubusercontent\.com/([^/]+/[^/]+)/.*`)

// Link is where a reader can look a source up: its homepage, or else its first download or the
// repository that holds it. A source of local files has none.
func (s Source) Link() string {
	link := s.Homepage
	for _, file := range s.Files {
		link = cmp.Or(link, rawOnGitHub.ReplaceAllString(file.URL, "https://github.com/$1"))
	}
	return link
}
