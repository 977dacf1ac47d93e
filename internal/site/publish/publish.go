// Package publish takes a project to a site: it runs the pipeline or reads the release, and
// gathers what the pages are made from.
package publish

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/lexicon/source/fetch"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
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
	// The digests come first, so that a mistake in a word list is found before the long work,
	// and an edit made meanwhile leaves the release stale.
	digest, digestErr := p.Digest()
	rulesDigest, rulesErr := p.RulesDigest()
	if err := errors.Join(digestErr, rulesErr); err != nil {
		return Result{}, err
	}

	start := time.Now()
	missing, err := fetch.Verify(dataDir, p.Config.InputFiles())
	if err != nil {
		return Result{}, err
	}
	if len(missing) > 0 {
		return Result{}, fmt.Errorf("%w from %s (%s)", ErrNoSources, dataDir, summarise(missing))
	}
	inputs, err := pipeline.Load(ctx, p, dataDir)
	if err != nil {
		return Result{}, err
	}
	report("verify and read the sources", time.Since(start))

	rel, extras, err := pipeline.Run(ctx, p, inputs, report)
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

// SiteInput applies the project's word lists to a result, and adds the user's own models.
// The caller adds the WebAssembly module and the version.
func SiteInput(p *project.Project, result Result, own ...engine.Lexicon) (site.Input, error) {
	digested, readExamples := parallel.StartValues(p.RulesDigest), parallel.StartValues(p.Examples)
	grammar, models, err := p.Publish(result.Release, own...)
	if err != nil {
		return site.Input{}, err
	}
	licences, catalogues := map[string]project.Licence{}, map[string][]byte{}
	for _, model := range models {
		licences[model.Name] = p.Licence(result.Release, model)
		if catalogues[model.Name] = result.Release.Catalogues[findings.CatalogueFor(model.Name, p.Config.OpenOnly)]; catalogues[model.Name] == nil {
			if catalogues[model.Name], err = p.BuiltInCatalogue(model.Name); err != nil {
				return site.Input{}, err
			}
		}
	}
	rulesDigest, rulesErr := digested()
	examples, examplesErr := readExamples()
	identity, identityErr := p.Identity()
	return site.Input{
		Config:          p.Config,
		Content:         p.FS,
		ContentDir:      p.Dir,
		Release:         result.Release,
		Extras:          result.Extras,
		Grammar:         grammar,
		Models:          models,
		Licences:        licences,
		Catalogues:      catalogues,
		Examples:        examples,
		Identity:        identity,
		BaseURL:         p.Config.BaseURL,
		FiguresOutdated: rulesDigest != result.Release.RulesDigest,
		LeftOut:         p.LeftOut,
	}, errors.Join(rulesErr, examplesErr, identityErr)
}
