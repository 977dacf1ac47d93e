package stats

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestFisherEqualsTheExactSum(t *testing.T) {
	choose := func(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }
	const total = 24
	for marked := range total + 1 {
		for n := range total + 1 {
			ways := new(big.Int)
			for count := min(n, marked); count >= 0; count-- {
				ways.Add(ways, new(big.Int).Mul(choose(marked, count), choose(total-marked, n-count)))
				want, _ := new(big.Rat).SetFrac(ways, choose(total, n)).Float64()
				if got := Fisher(count, n, marked, total); math.Abs(got-want) > 1e-9*want {
					t.Fatalf("%d of %d, with %d marked: got %g, want %g", count, n, marked, got, want)
				}
			}
		}
	}
}

func TestFisherFarInEitherTail(t *testing.T) {
	if p := Fisher(1, 50_000, 50_000, 100_000); p != 1 {
		t.Errorf("far below the mean: %g", p)
	}
	if p := Fisher(40_000, 50_000, 50_000, 100_000); p != 0 {
		t.Errorf("far above the mean: %g", p)
	}
}

func TestTailIsCloseToFishersAndNeverFarBelow(t *testing.T) {
	for _, c := range [][4]int{{4, 100, 6, 2000}, {9, 50, 20, 1000}, {21, 30, 50, 360}, {70, 100, 500, 1000}, {130, 1000, 1000, 12000}} {
		var m Moments
		m.AddSample(c[1], c[2], c[3])
		if got, exact := m.Tail(c[0]), Fisher(c[0], c[1], c[2], c[3]); got < exact/2 || math.Log(got) > 0.75*math.Log(exact) {
			t.Errorf("%v: got %g, and the exact tail is %g", c, got, exact)
		}
	}
}

func TestRegressionPartsTermsThatGoTogether(t *testing.T) {
	random, covered := rand.New(rand.NewPCG(1, 1)), 0
	const rounds = 400
	for range rounds {
		r := NewRegression(4)
		for range 200 {
			y, terms := 4+random.NormFloat64(), []int{}
			costly := random.IntN(4) == 0
			if costly {
				y, terms = y-2, append(terms, 0)
			}
			if random.IntN(10) < map[bool]int{true: 7, false: 1}[costly] {
				terms = append(terms, 1) // harmless, but mostly seen with the costly one
			}
			if random.IntN(5) == 0 {
				terms = append(terms, 2, 3) // never apart
			}
			r.Add(terms, y)
		}
		e := r.Effects()
		if math.Abs(e[0].Size+2) > 1 || e[2].Known || e[3].Known {
			t.Fatalf("the effects are %+v", e)
		}
		if e[1].Known && e[1].Low < 0 && 0 < e[1].High {
			covered++
		}
	}
	if covered < rounds*92/100 || covered > rounds*98/100 {
		t.Errorf("%d of %d intervals hold the true effect", covered, rounds)
	}
}
