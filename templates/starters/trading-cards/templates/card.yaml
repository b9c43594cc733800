# yaml-language-server: $schema=../.schemas/template.schema.json
# Elements are drawn from the bottom layer up. Lengths are in mm, and text sizes in pt.
background: ink
styles:
  title: {font: heading, weight: 800, colour: white, outline: {colour: ink, width: 0.35}}
  plate: {fill: ["{{ element }}", "{{ element | mix('ink', 0.45) }}"], stroke: gilt, stroke_width: 0.35, colour: white}
  small: {size: 5.5, weight: medium, colour: parchment}
  flavour: {font: heading, italic: true, colour: "#65543f"}

elements:
  - {image: "{{ art }}", inset: [2.5, 2.5, 36], fit: cover, radius: 2, clip: true}
  - {shape: rectangle, inset: [52, 2.5, 7], style: plate, radius: 2}
  - {shape: rectangle, inset: [2.5, 2.5, 7], fill: none, stroke: gilt, stroke_width: 0.35, radius: 2}
  - {if: low_ink, shape: rectangle, inset: [3.6, 3.6, 76.6], fill: white, stroke: "{{ element }}", radius: 1.2}
  - inset: [4, 5, 77]
    gap: 1
    items: center
    row:
      - {text: "{{ name }}", style: title, size: 14, lines: 1, grow: 1, keywords: plain}
      - {text: "{{ cost | pips }}", size: 12}

  - {shape: rectangle, inset: [54, 4, 8.5], fill: parchment, radius: 1.2}
  - text: "{{ text }}{% if flavour %}\n<flavour>{{ flavour }}</flavour>{% endif %}"
    inset: [58, 6, 9.5]
    size: 9.5
    paragraph_gap: 0.4
    avoid: [stats]
  - inset: [50, 2, 32.7]
    style: plate
    radius: 3.1
    padding: [0, 3]
    gap: 1.3
    items: center
    row:
      - {icon: "{{ element }}", width: 3.6, height: 3.6}
      - {text: "{{ type }}", size: 8.5, weight: bold, case: small-caps, lines: 1, grow: 1}
      - {shape: "{{ 'star' if rarity == 'rare' else 'diamond' }}", width: 3.2, height: 3.2, fill: "{{ rarity }}", stroke: ink, stroke_width: 0.15}

  - {id: stats, if: health, text: ":sword: {{ attack }}  :heart: {{ health }}", right: 3.2, bottom: 3.8, width: 22, height: 7.6,
     style: plate, radius: 3.8, size: 11, weight: 800, align: center, valign: middle}
  - {text: "{{ card.number | pad(3) }}/{{ deck.cards | length | pad(3) }} · {{ game.title }}", style: small, x: 4.5, bottom: 3.2, width: 34, height: 3}
