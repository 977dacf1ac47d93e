package main

import (
	"bytes"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// killWhileWriting starts a command, and kills it once a file that matches the pattern has some bytes.
// It reports whether that file outlived the command, which proves that the kill came before the swap.
func killWhileWriting(t *testing.T, cmd *exec.Cmd, pattern string) (inTime bool) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	isWritten := func() bool {
		found, _ := filepath.Glob(pattern)
		return slices.ContainsFunc(found, func(path string) bool {
			info, err := os.Stat(path)
			return err == nil && info.Size() > 0
		})
	}
	for giveUp := time.Now().Add(2 * time.Minute); len(ended) == 0 && !isWritten() && time.Now().Before(giveUp); {
		time.Sleep(time.Millisecond)
	}
	_ = cmd.Process.Kill() // If it has ended, the file is gone.
	return <-ended != nil && isWritten()
}

func TestAKilledBuildLeavesTheLastSiteWhole(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	snapshot := func(name string) map[string][32]byte {
		sums, err := checksums(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return sums
	}
	succeed(t, sitegen("build"))
	site, everything := snapshot("public"), snapshot(".")

	// A new page tells the unfinished site from the last. On a busy machine a kill may come late, and is tried again.
	for try := 1; ; try++ {
		save(t, dir, "pages/a.md", "# News")
		inTime := killWhileWriting(t, sitegen("build"), filepath.Join(dir, ".public.sitegen-*", "new", "a.html"))
		if err := os.Remove(filepath.Join(dir, "content", "pages", "a.md")); err != nil {
			t.Fatal(err)
		}
		if inTime {
			break
		} else if try == 10 {
			t.Fatal("no kill came while the site was being written")
		}
		succeed(t, sitegen("build"))
	}
	if !maps.Equal(snapshot("public"), site) {
		t.Error("the kill changed the site")
	}
	succeed(t, sitegen("build"))
	if !maps.Equal(snapshot("."), everything) {
		t.Error("the next build left something behind")
	}
}

func TestAKilledClassifyLeavesTheLastResultsWhole(t *testing.T) {
	slow(t)
	const review = "Otel çok güzeldi ama yemekler berbattı.\n"
	dir := t.TempDir()
	output := filepath.Join(dir, "scored.csv")
	short := saveInput(t, "short.txt", review)
	succeed(t, exec.Command("sitegen", "classify", short, "-o", output))
	whole, _ := os.ReadFile(output)

	// Its input stays open, so it cannot finish before the kill.
	endless := exec.Command("sitegen", "classify", "-o", output)
	input, err := endless.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.WriteString(input, strings.Repeat(review, 50_000)) }()
	if !killWhileWriting(t, endless, filepath.Join(dir, ".scored.csv.sitegen-*", "new")) {
		t.Error("the kill did not come while the results were being written")
	}
	if now, err := os.ReadFile(output); err != nil || !bytes.Equal(now, whole) {
		t.Errorf("the kill left %d bytes in place of %d; %v", len(now), len(whole), err)
	}
	succeed(t, exec.Command("sitegen", "classify", short, "-o", output))
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the next run left %v", left)
	}
}
