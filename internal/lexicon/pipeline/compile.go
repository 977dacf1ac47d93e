package pipeline

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/duygu-lexicon/duygu/internal/lexicon/source/fetch"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// ErrNoSources means that the data folder lacks some of the files that the pipeline reads.
var ErrNoSources = errors.New("sources are missing")

// Result is a release, with the extras that only a run of the pipeline has.
type Result struct {
	Release *release.Release
	Extras  *release.Extras
}

// Compile verifies the sources in dataDir and runs the pipeline, reporting each stage as it ends.
func Compile(ctx context.Context, p *project.Project, dataDir string, report func(stage string, took time.Duration)) (Result, error) {
	start := time.Now()
	missing, err := fetch.Verify(dataDir, p.Config.InputFiles())
	if err != nil {
		return Result{}, err
	}
	if len(missing) > 0 {
		return Result{}, fmt.Errorf("%w from %s (%s)", ErrNoSources, dataDir, summarise(missing))
	}
	// The digests are taken before anything is read, so that an edit made meanwhile leaves the release stale.
	digest, digestErr := p.Digest()
	rulesDigest, rulesErr := p.RulesDigest()
	if err := errors.Join(digestErr, rulesErr); err != nil {
		return Result{}, err
	}
	inputs, err := Load(ctx, p, dataDir)
	if err != nil {
		return Result{}, err
	}
	report("verify and read the sources", time.Since(start))

	rel, extras, err := Run(ctx, p, inputs, report)
	if err != nil {
		return Result{}, err
	}
	rel.Digest, rel.RulesDigest = digest, rulesDigest
	return Result{rel, extras}, nil
}

func summarise(paths []string) string {
	if len(paths) == 1 {
		return paths[0]
	}
	return fmt.Sprintf("%s and %d more", paths[0], len(paths)-1)
}
