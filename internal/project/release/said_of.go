package release

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// SaidOf counts the train reviews in which a term is an opinion about a target, by the opinion's sign.
type SaidOf struct {
	// Target is empty for the opinions that name none.
	Term, Target       string
	Positive, Negative int
}

const saidOfHeader = "term\ttarget\tpositive\tnegative\n"

func encodeSaidOf(said []SaidOf) []byte {
	out := bytes.NewBufferString(saidOfHeader)
	for _, s := range said {
		fmt.Fprintf(out, "%s\t%s\t%d\t%d\n", s.Term, s.Target, s.Positive, s.Negative)
	}
	return out.Bytes()
}

func decodeSaidOf(data []byte) (said []SaidOf, err error) {
	for line := range strings.Lines(strings.TrimPrefix(string(data), saidOfHeader)) {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(cells) != 4 {
			return nil, fmt.Errorf("line %d has %d cells, not 4", len(said)+2, len(cells))
		}
		positive, positiveErr := strconv.Atoi(cells[2])
		negative, negativeErr := strconv.Atoi(cells[3])
		if err := errors.Join(positiveErr, negativeErr); err != nil {
			return nil, fmt.Errorf("line %d: %w", len(said)+2, err)
		}
		said = append(said, SaidOf{cells[0], cells[1], positive, negative})
	}
	return said, nil
}
