# A player's mat.
background: paper
styles:
  label: {font: heading, size: 12}
elements:
  - {shape: rectangle, height: 19, fill: "{{ colour }}"}
  - {text: "{{ name }}’s satchel", x: 42, right: 5, y: 4, height: 13, font: heading, size: 24, valign: middle, colour: "{{ colour | legible }}"}
  - {shape: circle, x: 4, y: 4, width: 34, height: 34, fill: sand, stroke: paper, stroke_width: 1.2}
  - {icon: puffin, x: 9, y: 6.5, width: 24, height: 29, colour: "{{ colour }}"}
  - x: 42
    right: 6
    y: 24
    height: 26
    gap: 2
    row:
      - {for: slot in range(values.satchel), use: slot, grow: 1}
  - {text: ":herring: Fish", style: label, x: 42, right: 6, y: 54, height: 6}
  - {track: line, last: "{{ values.most_fish }}", x: 42, right: 6, y: 61, height: 14, fill: "#c5ebe0", font: heading, size: 14}
  - {text: Eat a fish for one more wingbeat., x: 42, right: 6, y: 77.5, height: 5, size: 9, italic: true}
  - x: 6
    y: 42
    width: 32
    bottom: 5
    size: 8.5
    justify: between
    stack:
      - stack: [{text: 1. Roll, style: label}, the wind die]
      - stack: [{text: 2. Fly, style: label}, up to that far]
      - stack: [{text: 3. Land, style: label}, "to fish, deliver or fill your satchel"]
