// Pack writes what is published into a folder. scripts/dist and the bench run it, from the repository's root:
//
//	pack DIR VERSION npm               the npm package
//	pack DIR VERSION OS/ARCH BINARY    a platform's archive and wheel
//	pack wasm                          the WebAssembly for a released binary, on standard output
//
// VERSION is what `git describe` prints. It needs neither Node nor Python.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/site"
)

const (
	usage   = "usage: pack DIR VERSION npm, pack DIR VERSION OS/ARCH BINARY, or pack wasm"
	summary = "Turkish sentiment analysis that shows its reasons"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("pack: ", err)
	}
}

func run(args []string) error {
	isNPM := len(args) == 3 && args[2] == "npm"
	if slices.Equal(args, []string{"wasm"}) {
		module, err := wasmbuild.Build(context.Background())
		if err == nil {
			_, err = os.Stdout.Write(module.Encode())
		}
		return err
	} else if !isNPM && len(args) != 4 {
		return errors.New(usage)
	}

	v, versionErr := parseVersion(args[1])
	in, projectErr := readProject()
	readme, readmeErr := os.ReadFile("docs/libraries.md")
	if err := errors.Join(versionErr, projectErr, readmeErr); err != nil {
		return err
	}
	p := packer{dir: args[0], version: v, site: in, readme: readme}
	if isNPM {
		return p.npmPackage()
	}
	return p.platform(args[2], args[3])
}

// packer holds what all the packages are made from.
type packer struct {
	dir     string
	version version
	site    site.Input
	readme  []byte
}

func readProject() (site.Input, error) {
	p, err := project.Open(project.DefaultDir)
	if err != nil {
		return site.Input{}, err
	}
	rel, err := p.Release()
	if err != nil {
		return site.Input{}, err
	}
	return site.InputOf(p, rel, nil)
}

// platform writes the wheel, and the archive with the committed docs.
func (p packer) platform(platform, binaryPath string) error {
	content, binaryErr := os.ReadFile(binaryPath)
	legal, legalErr := p.legalFiles(platform, "./cmd/sitegen")
	listed, listErr := exec.Command("git", "ls-files", "README.md", "CHANGELOG.md", "docs").Output()
	docs, docsErr := readFiles(strings.Fields(string(listed))...)
	if err := errors.Join(binaryErr, legalErr, listErr, docsErr); err != nil {
		return err
	}
	binary, extension, format := file{"sitegen", content, true}, ".tar.gz", tarball
	if strings.HasPrefix(platform, "windows/") {
		binary.name, extension, format = "sitegen.exe", ".zip", zipped
	}
	name := "sitegen-" + p.version.described + "-" + strings.ReplaceAll(platform, "/", "-")
	return errors.Join(
		p.write(name+extension, format, under(name+"/", slices.Concat([]file{binary}, legal, docs))),
		p.wheel(platform, binary, legal))
}

func (p packer) write(name string, format func([]file) ([]byte, error), files []file) error {
	archive, err := format(files)
	if err != nil {
		return err
	}
	fmt.Println(filepath.Join(p.dir, name))
	return os.WriteFile(filepath.Join(p.dir, name), archive, 0o644)
}
