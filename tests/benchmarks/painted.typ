// The same cards as painted.yaml: a picture that fills the card, and its name.
#let rows = csv(sys.inputs.cards).slice(1)
#set text(font: "Fira Sans", size: 14pt, weight: "bold", fill: rgb("#1f2430"))
#let card(row) = block(width: 63.5mm, height: 88.9mm, {
  place(image(row.at(3), width: 100%, height: 100%))
  place(dx: 5mm, dy: 5mm, block(width: 53.5mm, fill: white, inset: 2mm, row.at(0)))
})
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#for page in rows.chunks(9) { grid(columns: 3, ..page.map(card)); pagebreak(weak: true) }
