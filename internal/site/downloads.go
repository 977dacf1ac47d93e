package site

import (
	"cmp"
	"fmt"
	"path"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/export"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

const importExample = `import { load } from %q;
const model = await load();
const { label, score } = model.classify(%q);`

func (s *Site) addDownloads() error {
	english, err := view.NewWords("en")
	if err != nil {
		return err
	}
	files, err := export.Files(export.Input{
		Config: s.in.Config, LeftOut: s.in.LeftOut, Terms: s.terms, Models: s.in.Models, Licences: s.in.Licences,
		Papers: s.metrics.Papers, Address: s.shared.Address, Basis: s.provenance(english).Basis,
	})
	if err != nil {
		return err
	}
	words := s.shared.Words
	main := view.DownloadGroup{Title: words.T("download.main"), Note: words.T("download.main_note")}
	tuned := view.DownloadGroup{Title: words.T("download.tuned"), Note: words.T("download.tuned_note")}
	others := view.DownloadGroup{Title: words.T("download.others"), Note: words.T("download.others_note")}
	about := view.DownloadGroup{Title: words.T("download.about")}
	for _, file := range files {
		s.addBytes(file.Path, file.Data)
		download := view.Download{
			Path: file.Path, Title: path.Base(file.Path), Detail: words.T("download."+string(file.Format), words.Count(file.Rows)),
			Terms: s.termsOf(file.Model),
			Size:  words.T("download.kilobytes", words.Count(len(file.Data)/1000+1)),
		}
		switch file.Model {
		case "":
			about.Files = append(about.Files, download)
		case release.General:
			main.Files = append(main.Files, download)
		case release.Tuned, release.OpenModel:
			tuned.Files = append(tuned.Files, download)
		default:
			download.Detail = words.T("download.model", words.Name("model", file.Model), words.Count(file.Rows))
			others.Files = append(others.Files, download)
		}
		if file.Format == export.BibTeX {
			s.downloads.Citation = string(file.Data)
		}
	}
	about.Files = append(about.Files, view.Download{Path: paths.ResultsJSON, Title: path.Base(paths.ResultsJSON), Detail: words.T("download.results")})
	s.downloads.Provenance, s.downloads.Examples = s.provenance(words), export.Examples(words, s.in.Grammar.Tag, cmp.Or(s.in.Config.Examples...))
	s.downloads.Groups = []view.DownloadGroup{main, tuned, others, about}
	// The reader pastes it into a page of their own, so the address must be whole. A script puts in the actual one.
	address := cmp.Or(s.shared.Address, "https://THIS-SITE"+s.basePath) + paths.Library
	s.downloads.Import = fmt.Sprintf(importExample, address, cmp.Or(s.in.Config.Examples...))
	s.addPage(paths.Downloads, paths.About, func(p *view.Page) templ.Component {
		return templates.Downloads(p, s.downloads, s.termsNotices(), s.glossary(s.terms.Models))
	})
	return nil
}
