package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/opinion"
)

// Most words of complaint in a satisfied review are about something else: the old phone, dearer brands, the stain
// that came out. So is most praise in an angry one. A writer who means it says it outright, or announces it.

// How many words before and after an opinion may announce it.
const announcedBefore, announcedAfter = 8, 4

// isStrayIn reports an opinion that goes against its text, and is not plain enough to be believed.
func (o *Opinion) isStrayIn(v *Verdict) bool { return !o.plain && o.Score*v.Total < 0 }

func (s *scorer) isPlain(found *opinion.Opinion) bool {
	if found.IsPredicate {
		return true
	}
	for _, i := range s.cues {
		u := &s.units[i]
		isNear := int(u.last) >= found.Strongest.First-announcedBefore && int(u.first) <= found.Strongest.End+announcedAfter
		isDowntoner := u.roles&intensifier != 0 && s.details[u.term].cueWeight < One && int(u.first) < found.Strongest.First
		concedes := u.roles&concessive != 0 && i > 0 && s.units[i-1].marks.Has(morph.Conditional)
		if isNear && (isDowntoner || concedes || u.roles&(but|despite|although|notOnly|wish|caveat) != 0) {
			return true
		}
	}
	return false
}
