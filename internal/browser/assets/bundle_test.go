package assets

import (
	"path"
	"regexp"
	"testing"

	"github.com/duygu-lexicon/duygu/web"
)

// tooNew lists well-known features that one of oldestBrowsers lacks, and that esbuild cannot
// rewrite. The browsers in the other tests are too recent to miss them. TypeScript's ES2023
// library already rules out newer parts of the language.
var tooNew = map[string]*regexp.Regexp{
	".css": regexp.MustCompile(`light-dark\(|@scope|@property|@starting-style|field-sizing|anchor-name|:popover-open|:user-(in)?valid|` +
		`\b(rgb|hsl|oklch|oklab)\(from |\b(round|mod|abs|sign|calc-size)\(|@container[^{]*style\(`),
	".js": regexp.MustCompile(`checkVisibility|requestIdleCallback|(show|hide|toggle)Popover|startViewTransition|URL\.(canParse|parse)\(|` +
		`AbortSignal\.any|CSS\.highlights|Intl\.Segmenter|showSaveFilePicker|setHTMLUnsafe|\.bytes\(\)`),
}

func TestBundlesSuitTheOldestBrowsers(t *testing.T) {
	files, err := Bundle(web.Sources)
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files, %v", len(files), err)
	}
	for _, file := range files {
		if feature := tooNew[path.Ext(file.Name)].Find(file.Content); feature != nil {
			t.Errorf("%s uses %s", file.Name, feature)
		}
	}
}
