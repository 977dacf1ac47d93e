package wasmbuild

import (
	"context"
	"fmt"
	"go/version"
	"os/exec"
	"strings"
)

const minimumGo = "1.26.0"

// checkGoVersion explains a failed build, if the cause is an old Go. It is no check to make first,
// since an old Go may hand over to a newer toolchain that it has downloaded.
func checkGoVersion(ctx context.Context) error {
	cmd := exec.CommandContext(ctx, "go", "version")
	cmd.Env = append(cmd.Environ(), "GOTOOLCHAIN=local")
	out, _ := cmd.Output() // with no answer, the build's own error stands
	for word := range strings.FieldsSeq(string(out)) {
		if version.IsValid(word) && version.Compare(word, "go"+minimumGo) < 0 {
			return fmt.Errorf(`the playground is compiled with Go %s or newer, and the "go" on the PATH is %s: `+
				"upgrade it from https://go.dev/dl/ (only build and serve need it)", minimumGo, strings.TrimPrefix(word, "go"))
		}
	}
	return nil
}
