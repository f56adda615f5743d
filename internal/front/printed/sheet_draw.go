package printed

import "codeberg.org/go-pdf/fpdf"

// A sheet draws with its origin at the block's top left.
type sheet struct {
	*fpdf.Fpdf
	left, top float64
	encode    func(string) string
}

// newSheet starts a document on its first page.
func newSheet(title, paperSize string) sheet {
	pdf := fpdf.New("P", "mm", paperSize, "")
	pdf.SetTitle(title, true)
	pdf.SetCreator("Tengen", false)
	pdf.SetLang("en-GB")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	pdf.AddPage()
	width, height := pdf.GetPageSize()
	return sheet{pdf, (width - sheetWidth) / 2, (height - sheetHeight) / 2, pdf.UnicodeTranslatorFromDescriptor("")}
}

func (s sheet) font(family, style string, points float64, grey int) {
	s.SetFont(family, style, points)
	s.SetTextColor(grey, grey, grey)
}

func (s sheet) pen(width float64, grey int) {
	s.SetLineWidth(width)
	s.SetDrawColor(grey, grey, grey)
}

func (s sheet) text(x, baseline float64, text string) {
	s.Text(s.left+x, s.top+baseline, s.encode(text))
}

func (s sheet) centered(x, baseline float64, text string) {
	s.text(x-s.GetStringWidth(s.encode(text))/2, baseline, text)
}

// paragraph wraps body text after a bold lead, and returns where it ends.
func (s sheet) paragraph(x, y, width float64, lead, body string) float64 {
	const leading = 4.0
	pageWidth, _ := s.GetPageSize()
	s.SetLeftMargin(s.left + x)
	s.SetRightMargin(pageWidth - s.left - x - width)
	s.SetXY(s.left+x, s.top+y)
	s.font("Helvetica", "B", 9, ink)
	s.Write(leading, s.encode(lead))
	s.font("Helvetica", "", 9, ink)
	s.Write(leading, s.encode(body))
	return s.GetY() - s.top + leading
}

func (s sheet) line(x1, y1, x2, y2 float64) { s.Line(s.left+x1, s.top+y1, s.left+x2, s.top+y2) }

func (s sheet) grid(x, y, pitch float64, lines int) {
	length := pitch * float64(lines-1)
	for i := range lines {
		along := pitch * float64(i)
		s.line(x, y+along, x+length, y+along)
		s.line(x+along, y, x+along, y+length)
	}
}

func (s sheet) disc(x, y, radius float64, fill, outline int) {
	s.pen(0.25, outline)
	s.SetFillColor(fill, fill, fill)
	s.Circle(s.left+x, s.top+y, radius, "FD")
}
