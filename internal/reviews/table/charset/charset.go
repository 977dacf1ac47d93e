//go:build !js

package charset

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns text in the named encoding ("" for UTF-8) into UTF-8. A byte order mark overrides
// the name. Reading fails with ErrEncoding at bytes that are not valid.
func Decode(r io.Reader, name string) (io.Reader, error) {
	text, err := Unchecked(r, name)
	if err != nil {
		return nil, err
	}
	return validated{transform.NewReader(text, encoding.UTF8Validator)}, nil
}

// ReadFile reads a text file that is in UTF-8, or has a byte order mark. An error calls the file shownAs.
func ReadFile(fsys fs.FS, name, shownAs string) ([]byte, error) {
	content, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", shownAs, cmp.Or(errors.Unwrap(err), err))
	}
	decoded, err := Decode(bytes.NewReader(content), "")
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(decoded)
	if err != nil {
		return nil, fmt.Errorf("%s:%d: this line is not in UTF-8; save the file as UTF-8", shownAs, 1+bytes.Count(text, []byte("\n")))
	}
	return text, nil
}

type validated struct{ io.Reader }

func (v validated) Read(p []byte) (int, error) {
	n, err := v.Reader.Read(p)
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		err = AdviseSaving(ErrEncoding)
	}
	return n, err
}

// Check refuses a name that is not that of an encoding.
func Check(name string) error {
	_, err := decoderOf(name)
	return err
}

func canonicalName(name string) (string, error) {
	declared, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	if err != nil {
		return "", Check(name)
	}
	return htmlindex.Name(declared)
}

func decoderOf(name string) (transform.Transformer, error) {
	declared, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	switch {
	case err != nil:
		return nil, fmt.Errorf("unknown encoding %q; some known ones are utf-8, utf-16le, windows-1254 and iso-8859-9", name)
	case declared == unicode.UTF8:
		return transform.Nop, nil
	}
	return declared.NewDecoder(), nil
}

// Unchecked is Decode for the readers in package delimited: bad bytes come out as invalid UTF-8,
// which those report with its line.
func Unchecked(r io.Reader, name string) (io.Reader, error) {
	decoder, err := decoderOf(name)
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReader(r)
	// BOMOverride waits for three bytes, which a first line that is being typed may not have.
	if first, _ := buffered.Peek(1); len(first) == 1 && first[0] >= 0xef {
		decoder = unicode.BOMOverride(decoder)
	}
	if decoder == transform.Nop {
		return buffered, nil
	}
	return transform.NewReader(buffered, strict{decoder}), nil
}

// strict turns a decoder's replacement character, U+FFFD, into invalid UTF-8, so that bad bytes are reported.
type strict struct{ transform.Transformer }

func (s strict) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	nDst, nSrc, err = s.Transformer.Transform(dst, src, atEOF)
	at := bytes.Index(dst[:nDst], []byte("\ufffd"))
	if at >= 0 && !spellsReplacement(src[:nSrc]) {
		dst[at] = 0xff
	}
	return nDst, nSrc, err
}

// spellsReplacement reports whether UTF-8 or UTF-16 text has a U+FFFD of its own.
func spellsReplacement(text []byte) bool {
	return bytes.Contains(text, []byte("\ufffd")) ||
		bytes.Contains(text, []byte{0xfd, 0xff}) || bytes.Contains(text, []byte{0xff, 0xfd})
}

// AdviseSaving adds the cure to an encoding error in one of a project's files.
func AdviseSaving(err error) error {
	if !errors.Is(err, ErrEncoding) {
		return err
	}
	return fmt.Errorf(`%w; save it as UTF-8 ("CSV UTF-8" in Excel) or, where site.toml lists the file, `+
		`add encoding = "windows-1254" for Excel's Turkish CSV`, err)
}
