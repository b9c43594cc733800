// The same cards as pnpkit's `basic` template, in the same font: nine to an A4 page, or one to a page for images.
#let rows = csv(sys.inputs.cards).slice(1)
#set text(font: "Fira Sans", size: 11pt, fill: rgb("#1f2430"))
#let accent = rgb("#2f5580")
#let card(row) = block(width: 63.5mm, height: 88.9mm, inset: 3mm, block(
  width: 100%, height: 100%, stroke: 0.5mm + accent, radius: 2.5mm, spacing: 0mm, {
    block(width: 100%, fill: accent, inset: 3mm, spacing: 0mm, text(fill: white, {
      text(size: 14pt, weight: "bold", row.at(0))
      linebreak()
      text(size: 7.5pt, row.at(1))
    }))
    block(inset: 3mm, spacing: 0mm, row.at(2))
  },
))
#if sys.inputs.form == "pdf" {
  set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
  for page in rows.chunks(9) { grid(columns: 3, ..page.map(card)); pagebreak(weak: true) }
} else {
  set page(width: 63.5mm, height: 88.9mm, margin: 0mm)
  for row in rows { card(row); pagebreak(weak: true) }
}
