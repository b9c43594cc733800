// The same cards as styled.yaml: bold words, icons, stats, and text that shrinks until it fits.
#let rows = csv(sys.inputs.cards).slice(1)
#set text(font: "Fira Sans", size: 11pt, fill: rgb("#1f2430"))
#set par(leading: 0.5em)
#let accent = rgb("#2f5580")
#let icon(name) = box(baseline: 0.15em, image(name + ".svg", height: 1em))
#let with-icons(words) = for (index, piece) in words.split(":").enumerate() { if calc.odd(index) { icon(piece) } else { piece } }
#let marked(words) = for (index, piece) in words.split("**").enumerate() { if calc.odd(index) { strong(piece) } else { with-icons(piece) } }
#let fitted(body) = context {
  let size = 11pt
  while size > 6pt and measure(text(size: size, body), width: 51.5mm).height > 38mm { size -= 0.5pt }
  text(size: size, body)
}
#let card((name, kind, words, cost, attack, health)) = block(width: 63.5mm, height: 88.9mm, inset: 3mm, block(
  width: 100%, height: 100%, stroke: 0.5mm + accent, radius: 2.5mm, spacing: 0mm, {
    block(width: 100%, fill: accent, inset: 3mm, spacing: 0mm, text(fill: white, grid(
      columns: (1fr, auto), align: horizon,
      { text(size: 12pt, weight: "bold", name); linebreak(); text(size: 7.5pt, kind) },
      text(size: 14pt, weight: "bold", cost + icon("coin")),
    )))
    block(height: 44mm, inset: 3mm, spacing: 0mm, fitted(marked(words)))
    block(inset: 3mm, spacing: 0mm, text(size: 14pt, weight: "bold")[#icon("sword") #attack #h(1fr) #icon("heart") #health])
  },
))
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#for page in rows.chunks(9) { grid(columns: 3, ..page.map(card)); pagebreak(weak: true) }
