package classify

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/result"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

type request struct {
	result.Detail
	// Lemmas asks for each text's dictionary forms, in place of its result.
	Lemmas bool
	// Findings asks for those of all the texts together.
	Findings bool
	// Models asks for the names of the project's models, and comes with no text.
	Models bool
	// Bytes is the length of the texts that follow.
	Bytes int64
}

var pipeSchema = result.Schema{Keys: result.UsualKeys, Unit: result.CodePoints}

// Serve answers the Python library, which runs sitegen as a child process, until in ends.
//
// A request is a line of JSON, followed by its texts. Each text is UTF-8 and ends in the byte 0xff,
// which UTF-8 never uses, so nothing needs escaping. The reply is a line: an array with an item for each text.
func Serve(model *engine.Model, models []string, catalogue func() (findings.Catalogue, error), in io.Reader, out io.Writer) error {
	requests := bufio.NewReader(in)
	for {
		asked, texts, err := readRequest(requests)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		var reply []byte
		switch {
		case asked.Models:
			reply = jsontext.AppendStrings(nil, models)
		case asked.Findings:
			c, err := catalogue()
			if err != nil {
				return err
			}
			reply = findings.JSON(findings.InTexts(model, c, texts))
		default:
			const textsPerJob = 32
			parts := parallel.Map(slices.Collect(slices.Chunk(texts, textsPerJob)), func(texts []string) []byte {
				return asked.answer(model, texts)
			})
			reply = fmt.Appendf(nil, "[%s]", bytes.Join(parts, []byte(",")))
		}
		if _, err := out.Write(append(reply, '\n')); err != nil {
			return err
		}
	}
}

func readRequest(requests *bufio.Reader) (asked request, texts []string, err error) {
	header, err := requests.ReadBytes('\n')
	if err != nil {
		return asked, nil, err
	}
	if err := json.Unmarshal(header, &asked); err != nil {
		return asked, nil, fmt.Errorf("not a request of the Python library: %w", err)
	}
	texts, err = readTexts(io.LimitReader(requests, asked.Bytes))
	return asked, texts, err
}

var errLongText = fmt.Errorf("a text is past the limit of %d MB", engine.MaxText>>20)

// readTexts stops at the limit, without reading the rest of a text that is past it.
func readTexts(body io.Reader) (texts []string, _ error) {
	scanner := bufio.NewScanner(body)
	scanner.Buffer(make([]byte, 4<<10), engine.MaxText+1)
	scanner.Split(func(data []byte, _ bool) (int, []byte, error) {
		if end := bytes.IndexByte(data, 0xff); end >= 0 {
			return end + 1, data[:end], nil
		}
		return 0, nil, nil
	})
	for scanner.Scan() {
		texts = append(texts, scanner.Text())
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return nil, errLongText
	}
	return texts, scanner.Err()
}

// answer returns an item for each text, with commas between.
func (r request) answer(model *engine.Model, texts []string) []byte {
	const perVerdict = 48
	out := make([]byte, 0, perVerdict*len(texts))
	for i, text := range texts {
		if i > 0 {
			out = append(out, ',')
		}
		if r.Lemmas {
			out = jsontext.AppendStrings(out, model.Language().Lemmas(text))
		} else {
			out = pipeSchema.Append(out, model, text, r.Detail)
		}
	}
	return out
}
