package sitetest

import (
	"os"

	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

const findViolations = `axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
	violations.map(v => location.pathname + ": " + v.help + ": " + v.nodes.slice(0, 3).map(n => n.html).join(" ")))`

// CheckAccessibility fails the test if axe-core finds anything on the page as it is now, or if the page scrolls sideways.
func (b *Browser) CheckAccessibility() {
	b.tb.Helper()
	if Eval[bool](b, `typeof axe === "undefined"`) {
		source, err := os.ReadFile(testenv.NodeModule(b.tb, "axe-core/axe.min.js"))
		b.check(err)
		Eval[bool](b, string(source)+";true")
	}
	for _, violation := range Eval[[]string](b, findViolations) {
		b.tb.Error(violation)
	}
	if Eval[bool](b, `document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
		b.tb.Errorf("%s scrolls sideways", Eval[string](b, "location.pathname"))
	}
}
