package wasmbuild

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/support/atomicfile"
)

// The cache holds the last module built, since Go caches what it compiles but links anew every time.
// Its file is a key, and then the encoded module.

// Encode returns the sizes of the module's parts, and then the parts.
func (m Module) Encode() []byte {
	var sizes []byte
	for _, part := range [][]byte{m.Engine, m.Tables, m.Exec} {
		sizes = binary.LittleEndian.AppendUint32(sizes, uint32(len(part)))
	}
	return slices.Concat(sizes, m.Engine, m.Tables, m.Exec)
}

func decode(data []byte) (module Module, ok bool) {
	var sizes struct{ Engine, Tables, Exec uint32 }
	n, err := binary.Decode(data, binary.LittleEndian, &sizes)
	parts := bytes.NewBuffer(data[n:])
	if err != nil || parts.Len() != int(sizes.Engine)+int(sizes.Tables)+int(sizes.Exec) {
		return Module{}, false
	}
	return Module{parts.Next(int(sizes.Engine)), parts.Next(int(sizes.Tables)), parts.Next(int(sizes.Exec))}, true
}

func cacheKey(toolchain string, sources fs.FS) ([sha256.Size]byte, error) {
	all := []byte(toolchain)
	err := fs.WalkDir(sources, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(sources, path)
		all = fmt.Appendf(all, "%s %d\n%s", path, len(source), source)
		return err
	})
	return sha256.Sum256(all), err
}

func cachePath() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "sitegen-wasm", "module.bin"), err
}

func readCache(key [sha256.Size]byte) (Module, bool) {
	path, err := cachePath()
	if err != nil {
		return Module{}, false
	}
	data, _ := os.ReadFile(path)
	if encoded, ok := bytes.CutPrefix(data, key[:]); ok {
		return decode(encoded)
	}
	return Module{}, false
}

// writeCache ignores failure, which only costs the next build a second.
func writeCache(key [sha256.Size]byte, module Module) {
	path, err := cachePath()
	if err != nil || os.MkdirAll(filepath.Dir(path), 0o700) != nil {
		return
	}
	_ = atomicfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(append(key[:], module.Encode()...))
		return err
	})
}
