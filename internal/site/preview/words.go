package preview

// words are what the preview adds to a site. The errors and warnings among them are the command line's, in English.
type words struct {
	language, warnings, failed, reloads, notFound, siteIsUnder string
}

func wordsIn(language string) words {
	if language == "tr" {
		return words{
			"tr", "Uyarılar (%d), yalnızca bu önizlemede görünür", "Site oluşturulamadı",
			"Düzeltip kaydettiğinizde bu sayfa yenilenir.", "Sayfa bulunamadı", "Site şu adreste:",
		}
	}
	return words{
		"en", "Warnings (%d), shown only in this preview", "The build failed",
		"This page reloads when you save a fix.", "Not found", "The site is under",
	}
}
