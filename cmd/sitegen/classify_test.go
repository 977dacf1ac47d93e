package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func saveInput(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExcelsTurkishCSVIsRefusedWithTheFlagThatReadsIt(t *testing.T) {
	t.Parallel()
	path := saveInput(t, "excel.csv", "no;yorum\r\n1;ba\xfear\xfds\xfdz\r\n")
	out, err := exec.Command("sitegen", "classify", path).CombinedOutput()
	if err == nil || !bytes.Contains(out, []byte("line 2")) || !bytes.Contains(out, []byte("--encoding windows-1254")) {
		t.Errorf("got %v: %s", err, out)
	}
	out, err = exec.Command("sitegen", "classify", path, "--encoding", "windows-1254").CombinedOutput()
	if err != nil || !bytes.Contains(out, []byte("1,başarısız,negative,")) {
		t.Errorf("with the flag, got %v: %s", err, out)
	}
}

func TestAClosedPipeEndsClassifyQuietly(t *testing.T) {
	t.Parallel()
	var messages strings.Builder
	cmd := exec.Command("sitegen", "classify", saveInput(t, "long.txt", strings.Repeat("çok güzel\n", 200_000)))
	cmd.Stderr = &messages
	results, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	first, _ := bufio.NewReader(results).ReadString('\n')
	results.Close()
	_ = cmd.Wait() // It dies of SIGPIPE, like any filter.
	if !strings.HasPrefix(first, "positive") || messages.Len() > 0 {
		t.Errorf("got %q, and the messages %q", first, &messages)
	}
}
