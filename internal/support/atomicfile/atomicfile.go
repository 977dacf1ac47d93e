// Package atomicfile replaces files and folders in one step, so that a failure, a full
// disk or a kill leaves the earlier version whole.
package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Write replaces the file at path with what write produces. If write fails, path is untouched.
func Write(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	}
	s, err := newStage(path)
	if err != nil {
		return err
	}
	defer s.remove()

	file, err := os.Create(s.fresh())
	if err != nil {
		return err
	}
	if old != nil {
		err = file.Chmod(old.Mode().Perm())
	}
	if err == nil {
		err = write(file)
	}
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(s.fresh(), s.target)
}

// ReplaceDir has fill write into a fresh folder, swaps that in for the folder at path, and
// deletes the old one. If fill fails, path is untouched. Of several calls at once, the last wins.
func ReplaceDir(path string, fill func(dir string) error) error {
	if old, err := os.Stat(path); err == nil && !old.IsDir() {
		return fmt.Errorf("cannot write %s: it is not a folder", path)
	}
	s, err := newStage(path)
	if err != nil {
		return err
	}
	defer s.remove()

	if err := os.Mkdir(s.fresh(), 0o777); err != nil {
		return err
	}
	if err := fill(s.fresh()); err != nil {
		return err
	}
	if err := os.Rename(s.fresh(), s.target); !errors.Is(err, fs.ErrExist) && !errors.Is(err, fs.ErrPermission) {
		return err
	}
	if exchange(s.fresh(), s.target) == nil {
		return nil
	}
	// This file system cannot exchange two names, so path is missing for an instant.
	if err := os.Rename(s.target, s.retired()); err != nil {
		return err
	}
	if err := os.Rename(s.fresh(), s.target); err != nil {
		return errors.Join(err, os.Rename(s.retired(), s.target))
	}
	return nil
}
