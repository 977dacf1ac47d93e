package markdown

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

// frontMatter is the block of settings at the top of a page. Other generators' keys are ignored.
type frontMatter struct {
	Title       string `toml:"title"       yaml:"title"`
	Description string `toml:"description" yaml:"description"`
	Draft       bool   `toml:"draft"       yaml:"draft"`
}

var (
	// A page may also begin with a horizontal rule, so YAML must be empty or begin with a key.
	yamlBlock = regexp.MustCompile(`\A(---[ \t]*\n(?:(?:#.*\n|\n)*[\w-]+ *:(?s:.*?)\n)??)---[ \t]*(?:\n|\z)`)
	tomlBlock = regexp.MustCompile(`\A\+\+\+[ \t]*(\n(?:.*\n)*?)\+\+\+[ \t]*(?:\n|\z)`)
	yamlError = regexp.MustCompile(`line (\d+): (.*)`)
)

// cutFrontMatter returns the page with blank lines in the front matter's place, so that its lines keep their numbers.
func (p *page) cutFrontMatter(source string) (settings frontMatter, body string) {
	var err error
	block := yamlBlock.FindStringSubmatch(source)
	if block != nil {
		err = yaml.Unmarshal([]byte(block[1]), &settings)
	} else if block = tomlBlock.FindStringSubmatch(source); block != nil {
		err = toml.Unmarshal([]byte(block[1]), &settings)
	} else {
		return settings, source
	}
	if err != nil {
		line, message := 1, err.Error()
		if inTOML, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = inTOML.Position()
		} else if inYAML := yamlError.FindStringSubmatch(message); inYAML != nil {
			line, _ = strconv.Atoi(inYAML[1])
			message = inYAML[2]
		}
		p.problems.Errorf(p.at(line), "in the front matter: %s", message)
	}
	return settings, strings.Repeat("\n", strings.Count(block[0], "\n")) + source[len(block[0]):]
}
