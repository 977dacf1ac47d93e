package source

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxUnpacked bounds what is unpacked from one archive. The largest that we know of unpacks to 20 MB.
const maxUnpacked = 256 << 20

var errTooLarge = fmt.Errorf("it unpacks to more than the limit of %d MB", maxUnpacked>>20)

// bounded fails once more than maxUnpacked bytes have been read.
type bounded struct {
	from io.Reader
	read int
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.from.Read(p)
	if b.read += n; b.read > maxUnpacked {
		return n, errTooLarge
	}
	return n, err
}

func readAll(from io.Reader) (string, error) {
	var content strings.Builder
	_, err := io.Copy(&content, from)
	return content.String(), err
}

// gunzip unpacks gzip data as it is read, up to the limit.
func gunzip(packed io.Reader) (io.Reader, error) {
	unpacked, err := gzip.NewReader(packed)
	return &bounded{from: unpacked}, err
}

// unzip returns the first member of a zip file whose name ends in suffix.
func (f file) unzip(suffix string) (file, error) {
	content, err := unzip(f.content, suffix)
	if err != nil {
		return file{}, fmt.Errorf("%s: %w", f.name, err)
	}
	return file{name: f.name, content: content}, nil
}

func unzip(packed, suffix string) (string, error) {
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	if err != nil {
		return "", err
	}
	for _, member := range archive.File {
		if !strings.HasSuffix(member.Name, suffix) || strings.HasPrefix(member.Name, "__MACOSX/") {
			continue
		}
		// Package zip refuses a member that is longer than it says.
		if member.UncompressedSize64 > maxUnpacked {
			return "", errTooLarge
		}
		opened, err := member.Open()
		if err != nil {
			return "", err
		}
		content, err := readAll(opened)
		return content, errors.Join(err, opened.Close())
	}
	return "", fmt.Errorf("it holds no *%s", suffix)
}

// untar returns, for each suffix, the first member of a .tar.gz file whose name ends in it.
// It stops unpacking as soon as it has them all.
func untar(packed string, suffixes ...string) (map[string]string, error) {
	unpacked, err := gunzip(strings.NewReader(packed))
	if err != nil {
		return nil, err
	}
	archive, members := tar.NewReader(unpacked), map[string]string{}
	for len(members) < len(suffixes) {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil, fmt.Errorf("it must hold *%s", strings.Join(suffixes, " and *"))
		case err != nil:
			return nil, err
		case header.Size > maxUnpacked:
			return nil, errTooLarge
		}
		for _, suffix := range suffixes {
			if _, have := members[suffix]; !have && strings.HasSuffix(header.Name, suffix) {
				if members[suffix], err = readAll(archive); err != nil {
					return nil, err
				}
			}
		}
	}
	return members, nil
}
