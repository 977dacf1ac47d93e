package site_test

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

// english matches words that are common in English prose and in our credits, and are not Turkish.
var english = regexp.MustCompile(`(^|[ (])([Tt]he|and|with|[Ff]rom|that|which|by|for|et al|copy|[Nn]one|reviews?|texts|user|project|asked|use|Model-translated)[ ).,;]`)

func TestATurkishSiteIsAllInTurkish(t *testing.T) {
	in, s := fixture.Shipped(t), fixture.TurkishSite(t)
	for _, warning := range s.Warnings() {
		t.Error(warning)
	}
	pages := []string{
		paths.Home, paths.About, paths.Sources, paths.Results, paths.Downloads, paths.Lexicon, paths.Playground,
		paths.Trees, paths.Tree("temiz"), paths.Term("cömert"),
	}
	for _, file := range must(fs.Glob(in.Content, "pages/*.md"))(t) {
		pages = append(pages, strings.TrimSuffix(path.Base(file), ".md")+".html")
	}
	for _, path := range pages {
		page := pageOf(t, s, path)
		for _, node := range slices.Collect(page.Descendants()) {
			if attribute(node, "lang") == "en" || slices.Contains([]string{"pre", "script"}, node.Data) && node.FirstChild != nil {
				node.Parent.RemoveChild(node)
			}
		}
		text := textIn(page)
		for _, at := range english.FindAllStringIndex(text, -1) {
			t.Errorf("%s says %q", path, text[max(at[0]-30, 0):min(at[1]+30, len(text))])
		}
	}
	wantText(t, textOf(pageOf(t, s, paths.Term("cömert")), "main"), "Model çevirisi")
}

// A translation that quotes other figures or has other links was not kept up with its original.
func TestEachTurkishPageQuotesWhatItsOriginalDoes(t *testing.T) {
	content := fixture.Shipped(t).Content
	quoted := func(file string) []string {
		found := regexp.MustCompile(`\{\{.*?\}\}|\]\(.*?\)`).FindAllString(string(must(fs.ReadFile(content, file))(t)), -1)
		return slices.Sorted(slices.Values(found))
	}
	for _, file := range must(fs.Glob(content, "pages/*.md"))(t) {
		if original, translation := quoted(file), quoted("pages.tr/"+path.Base(file)); !slices.Equal(original, translation) {
			t.Errorf("%s has\n%q, and its translation\n%q", file, original, translation)
		}
	}
}

func TestAPublishersTranslationsNeedNoCompile(t *testing.T) {
	files := map[string]string{
		"site.tr.toml":      `Pocket = "Cep"`,
		"pages.tr/about.md": "# Hakkımızda\n\n[Öteki](other.md)",
		"pages/other.md":    "# Untranslated",
	}
	in := fixture.Edited(t, files)
	for language, want := range map[string][2]string{"en": {"Pocket", "About"}, "tr": {"Cep", "Hakkımızda"}} {
		in.Config.Interface = language
		s := fixture.Site(t, in)
		wantText(t, textOf(pageOf(t, s, paths.Term("kirli")), "main"), want[0])
		wantText(t, textOf(pageOf(t, s, "about.html"), "main"), want[1])
		wantText(t, textOf(pageOf(t, s, paths.About), "main"), "Untranslated")
	}

	in = fixture.Edited(t, map[string]string{"site.tr.toml": "\nPocket = 3"})
	in.Config.Interface = "tr"
	if _, err := site.New(in); err == nil || !strings.Contains(err.Error(), "site.tr.toml:2") {
		t.Errorf("a mistake in the translations gives %v", err)
	}
}
