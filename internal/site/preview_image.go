package site

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The picture for links to the site is the publisher's, from the static folder, or else one that is drawn.
const ownPreviewImage, drawnPreviewImage = "preview.png", "assets/preview.png"

// addPreviewImage runs after the static files are added. Open Graph takes only absolute URLs.
func (s *Site) addPreviewImage() {
	if s.shared.Address == "" {
		return
	}
	path := ownPreviewImage
	if !s.has(path) {
		path = drawnPreviewImage
		s.addFile(path, s.drawPreviewImage)
	}
	s.shared.PreviewImage = s.shared.Canonical(path)
}

// The light colours of web/css/tokens.css.
var (
	paperColour    = color.RGBA{0xfb, 0xfa, 0xf7, 0xff}
	inkColour      = color.RGBA{0x1d, 0x1d, 0x1b, 0xff}
	mutedColour    = color.RGBA{0x60, 0x5e, 0x58, 0xff}
	positiveColour = color.RGBA{0x2a, 0x72, 0xc4, 0xff}
	negativeColour = color.RGBA{0xd9, 0x70, 0x1a, 0xff}
)

// drawPreviewImage draws the title, the description and a word from each band of the scale.
func (s *Site) drawPreviewImage(w io.Writer) error {
	const width, height = 1200, 630 // the size that Open Graph's readers ask for
	const margin, scaleTop, gap = 72, 420, 8
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	var large, medium, small font.Face
	for size, face := range map[float64]*font.Face{104: &large, 38: &medium, 28: &small} {
		if *face, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72}); err != nil {
			return err
		}
	}

	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	fillRect(canvas, canvas.Rect, paperColour)
	drawText(canvas, image.Rect(margin, margin, width-margin, 200), large, inkColour, s.shared.Title)
	drawText(canvas, image.Rect(margin, 220, width-margin, scaleTop-20), medium, mutedColour, s.shared.Description)
	bands := s.spectrum()
	for i, band := range bands {
		word := band.Words[0]
		step := (width - 2*margin + gap) / len(bands)
		left, right := margin+i*step, margin+(i+1)*step-gap
		fillRect(canvas, image.Rect(left, scaleTop, right, scaleTop+20), shade(word.Score.Float()))
		drawText(canvas, image.Rect(left, scaleTop+40, right, scaleTop+80), small, inkColour, word.Text)
		drawText(canvas, image.Rect(left, scaleTop+82, right, scaleTop+122), small, mutedColour, s.shared.Score(word.Score))
	}
	return png.Encode(w, canvas)
}

// shade is the colour of a score's sign, as opaque as the score is strong.
func shade(score float64) color.Color {
	tone := positiveColour
	if score < 0 {
		tone, score = negativeColour, -score
	}
	return color.NRGBA{tone.R, tone.G, tone.B, uint8(255 * min(score, 1))}
}

func fillRect(canvas *image.RGBA, area image.Rectangle, colour color.Color) {
	draw.Draw(canvas, area, image.NewUniform(colour), image.Point{}, draw.Over)
}

// drawText wraps a text into a box, and ends it with an ellipsis where it does not fit. It leaves
// out a text in a script that the font lacks.
func drawText(canvas *image.RGBA, box image.Rectangle, face font.Face, colour color.Color, text string) {
	if strings.ContainsFunc(text, func(r rune) bool { _, ok := face.GlyphAdvance(r); return !ok }) {
		return
	}
	fits := func(line string) bool { return font.MeasureString(face, line).Ceil() <= box.Dx() }
	measures := face.Metrics()
	leading := measures.Height.Ceil()
	pen := font.Drawer{Dst: canvas, Src: image.NewUniform(colour), Face: face}
	for top, words := box.Min.Y, strings.Fields(text); len(words) > 0; top += leading {
		isLast := top+2*leading > box.Max.Y
		n := 1
		for n < len(words) && (isLast || fits(strings.Join(words[:n+1], " "))) {
			n++
		}
		line := strings.Join(words[:n], " ")
		for letters := []rune(line); !fits(line) && len(letters) > 0; line = string(letters) + "…" {
			letters = letters[:len(letters)-1]
		}
		pen.Dot = fixed.P(box.Min.X, top+measures.Ascent.Ceil())
		pen.DrawString(line)
		words = words[n:]
	}
}
