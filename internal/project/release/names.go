package release

import (
	"slices"
	"strings"
)

// IsBuiltIn reports whether the pipeline can make a model of this name, given the sources for it.
func IsBuiltIn(model string) bool {
	return IsClassifier(model) || model == General || model == Beam || strings.HasPrefix(model, "tsd-")
}

// IsClassifier reports a model that is general with what was learnt from reviews.
func IsClassifier(model string) bool { return model == Tuned || model == OpenModel }

// DictionaryNames lists the dictionaries as they were named when the release was compiled. It is
// empty without the translation stage, and then no other part of a release names one.
func (r *Results) DictionaryNames() (names []string) {
	if r.Translation != nil {
		for _, dictionary := range r.Translation.Dictionaries {
			names = append(names, dictionary.Name)
		}
	}
	return names
}

// RenameDictionaries gives the dictionaries new names, in order. A name changes no score, so
// the result is what compiling again would give.
func (r *Release) RenameDictionaries(names []string) {
	old := r.Results.DictionaryNames()
	if len(old) != len(names) || slices.Equal(old, names) {
		return
	}
	rename := func(name *string) {
		if i := slices.Index(old, *name); i >= 0 {
			*name = names[i]
		}
	}
	translation := r.Results.Translation
	for i := range translation.Dictionaries {
		rename(&translation.Dictionaries[i].Name)
	}
	for i := range translation.Agreements {
		rename(&translation.Agreements[i].First)
		rename(&translation.Agreements[i].Second)
	}
	for i, run := range r.Results.Runs {
		if run.Experiment == DictionaryAblation {
			rename(&r.Results.Runs[i].Variant)
		}
	}
	for _, term := range r.Terms {
		for _, english := range term.English {
			for i := range english.Dictionaries {
				rename(&english.Dictionaries[i])
			}
		}
	}
}
