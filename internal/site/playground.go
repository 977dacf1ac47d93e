package site

import (
	"encoding/json"
	"io"
	"path"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/browser/jsmodule"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/project/resources"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// limits keep the playground within what a phone's browser can hold. The command line takes more.
var limits = view.Limits{Characters: 50_000, Reviews: 100_000, Megabytes: 50}

// addPlayground adds the page and the engine, which search uses too.
func (s *Site) addPlayground() error {
	files, err := s.addEngine()
	if err != nil {
		return err
	}
	playground := view.Playground{Files: files, Limits: limits, Examples: s.in.Config.Examples}
	playground.Topics = map[string]string{}
	for _, topic := range s.in.Grammar.Topics {
		playground.Topics[topic.ID] = topic.Name(s.shared.Interface)
	}
	for i, model := range s.in.Models {
		playground.Models = append(playground.Models, model.Name)
		if i > 0 && (model.Plain || model.Name == release.Beam || strings.HasPrefix(model.Name, "tsd-")) {
			playground.PaperModels = append(playground.PaperModels, model.Name)
		} else {
			playground.OwnModels = append(playground.OwnModels, model.Name)
		}
	}
	if err := s.addReport(&playground); err != nil {
		return err
	}
	s.shared.Playground = playground
	s.addPage(paths.Playground, paths.Playground, templates.Playground)
	return nil
}

func (s *Site) addEngine() (view.EngineFiles, error) {
	library := jsmodule.AddFiles(s.in.Wasm, s.in.Grammar, s.in.Models, s.addAsset)
	s.addFile(paths.Library, func(w io.Writer) error {
		module, err := jsmodule.Bundle(s.in.Wasm, library)
		if err == nil {
			_, err = w.Write(module)
		}
		return err
	})
	files := view.EngineFiles{
		Exec:    s.addScriptData("wasm-exec.js", s.in.Wasm.Exec),
		Engine:  path.Base(library.Engine),
		Tables:  s.addScriptData("tables.wasm", s.in.Wasm.Tables),
		Grammar: path.Base(library.Grammar),
		Models:  map[string]string{},
	}
	for _, model := range library.Models {
		files.Models[model.Name] = path.Base(model.Path)
	}
	scripts, err := bundles()
	for _, script := range scripts {
		if script.Name == "engine-worker.js" {
			files.Worker = path.Base(script.Path)
		}
	}
	return files, err
}

// addReport adds what the playground needs to draw a report, and the project's sample file.
func (s *Site) addReport(playground *view.Playground) error {
	settings := s.in.Config
	settings.Interface = s.shared.Interface
	gathered, err := resources.Gather(settings, s.in.Grammar.Topics, s.in.Release.Results)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(gathered)
	if err != nil {
		return err
	}
	playground.Files.Report = s.addScriptData("report.json", encoded)

	playground.Files.Catalogues = map[string]string{}
	added := map[string]string{} // Most models share one.
	for _, model := range s.in.Models {
		encoded := s.in.Catalogues[model.Name]
		if added[string(encoded)] == "" {
			catalogue, err := findings.Decode(encoded)
			if err != nil {
				return err
			}
			added[string(encoded)] = s.addScriptData("catalogue.txt", catalogue.Compact())
		}
		playground.Files.Catalogues[model.Name] = added[string(encoded)]
	}
	playground.Sample, err = s.addSample()
	return err
}

// addScriptData adds an asset and returns its file name, by which a script finds it beside itself.
func (s *Site) addScriptData(name string, content []byte) string {
	return path.Base(s.addAsset(name, content))
}
