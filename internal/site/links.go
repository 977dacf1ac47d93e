package site

import (
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/site/pages/markdown"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// linker turns the links of Markdown pages into relative URLs, which work under any base path.
type linker struct {
	site  *Site
	facts markdown.Facts
	// documents has every Markdown page by its path in the site, with nil for one that is left out.
	documents map[string]*markdown.Document
	// attachments are the other files in the pages folder. Each is published only if a page links to it.
	attachments map[string]string
	// anchors are checked last, when every page can be rendered.
	anchors []anchorLink
}

type anchorLink struct {
	markdown.Link
	page, fragment string
}

// barePercent matches a percent sign that begins no escape, with what follows it.
var barePercent = regexp.MustCompile(`%([^[:xdigit:]]|[[:xdigit:]][^[:xdigit:]]|[[:xdigit:]]?$)`)

// resolve finds where a link on the page at from leads.
func (l *linker) resolve(from string, link markdown.Link) markdown.Target {
	if scheme, word, _ := strings.Cut(link.Destination, ":"); scheme == "term" || scheme == "tree" {
		return l.resolveWord(from, link, scheme, word)
	}
	// A file's name may hold # or %, so the link is first taken as it is written.
	if target, found := l.find(from, link.Destination); found && strings.ContainsAny(link.Destination, "#%?") {
		return l.linkTo(from, target, &url.URL{})
	}
	address, err := url.Parse(barePercent.ReplaceAllString(link.Destination, "%25$1"))
	if err != nil {
		l.site.problems.Errorf(link.At, "%q is not a valid address", link.Destination)
		return markdown.Target{}
	}
	if address.IsAbs() || address.Host != "" {
		return l.resolveExternal(link)
	}
	if address.Path == "" {
		l.anchors = append(l.anchors, anchorLink{link, from, address.Fragment})
		return markdown.Target{URL: link.Destination}
	}
	target, found := l.find(from, address.Path)
	if !found {
		l.reportMissing(link, target)
		return markdown.Target{}
	}
	l.anchors = append(l.anchors, anchorLink{link, target, address.Fragment})
	return l.linkTo(from, target, address)
}

// resolveWord only warns of a missing word, since words come and go between releases.
func (l *linker) resolveWord(from string, link markdown.Link, scheme, word string) markdown.Target {
	if decoded, err := url.PathUnescape(word); err == nil {
		word = decoded
	}
	target := paths.Term(word)
	if scheme == "tree" {
		target = paths.Tree(word)
	}
	switch {
	case l.site.has(target):
		return markdown.Target{URL: rootOf(from) + target, Lang: l.site.shared.Language}
	case l.facts.Partial:
	case scheme == "term":
		l.site.problems.Warnf(link.At, "this link is plain text: %v", l.facts.UnknownTerm(word))
	case l.site.has(paths.Trees):
		l.site.problems.Warnf(link.At, "this link is plain text: %q is not a seed, so it has no tree", word)
	}
	return markdown.Target{}
}

func (l *linker) resolveExternal(link markdown.Link) markdown.Target {
	own := l.site.shared.Address
	if link.IsImage && (own == "" || !strings.HasPrefix(link.Destination, own)) {
		l.site.problems.Warnf(link.At, "the image %.80q is left out, since pages load nothing from other hosts; save it beside the page", link.Destination)
		return markdown.Target{}
	}
	return markdown.Target{URL: link.Destination}
}

// find returns the path in the site that a file name means, and whether the project has it.
func (l *linker) find(from, name string) (target string, found bool) {
	if !path.IsAbs(name) {
		name = path.Join("/", path.Dir(from), name)
	}
	name = strings.TrimPrefix(path.Clean(name), "/")
	page := markdownExtension.ReplaceAllString(name, ".html")
	// ../static/a.png is how an editor's preview finds a.png.
	for _, candidate := range []string{name, page, path.Join(name, paths.Home), strings.TrimPrefix(name, staticFolder+"/")} {
		_, isPage := l.documents[candidate]
		if file, ok := l.attachments[candidate]; ok && !l.site.has(candidate) {
			l.site.addCopy(candidate, file)
		}
		if isPage || l.site.has(candidate) || candidate == paths.Trees {
			return candidate, true
		}
	}
	return page, false
}

// linkTo gives no URL for a page that is left out.
func (l *linker) linkTo(from, target string, address *url.URL) markdown.Target {
	if !l.site.has(target) {
		return markdown.Target{}
	}
	address.Path, address.RawPath = rootOf(from)+target, ""
	return markdown.Target{URL: address.String()}
}

var idAttribute = regexp.MustCompile(` id="([^"]+)"`)

// checkAnchors skips fragments such as #text=iyi, which hold a script's state.
func (l *linker) checkAnchors() error {
	idsByPage := map[string][]string{}
	for _, link := range l.anchors {
		if link.fragment == "" || link.fragment == "top" || strings.Contains(link.fragment, "=") || l.site.routes[link.page].page == nil {
			continue
		}
		if idsByPage[link.page] == nil {
			page, _, err := l.site.Render(link.page)
			if err != nil {
				return err
			}
			for _, id := range idAttribute.FindAllSubmatch(page, -1) {
				idsByPage[link.page] = append(idsByPage[link.page], string(id[1]))
			}
		}
		if ids := idsByPage[link.page]; !slices.Contains(ids, link.fragment) {
			l.site.problems.Warnf(link.At, "the link to %q leads to no heading: %v", link.Destination, diagnostic.Unknown("anchor", link.fragment, ids))
		}
	}
	return nil
}

func (l *linker) reportMissing(link markdown.Link, target string) {
	candidates := slices.DeleteFunc(slices.AppendSeq(l.site.Paths(), maps.Keys(l.attachments)), func(candidate string) bool {
		return !strings.EqualFold(path.Base(candidate), path.Base(target))
	})
	var hint string
	if len(candidates) > 0 {
		hint = ", but it has " + slices.Min(candidates)
	}
	if link.IsImage {
		l.site.problems.Errorf(link.At, "the image %q is missing: the site has no %s%s", link.Destination, target, hint)
	} else {
		l.site.problems.Errorf(link.At, "the link to %q leads nowhere: the site has no %s%s", link.Destination, target, hint)
	}
}
