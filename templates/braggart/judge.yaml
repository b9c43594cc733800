# A judge. The portrait is art/judges/<id>.svg, or the deck's emblem for a judge who has none.
extends: braggart/frame
safe: 2.5

elements:
  - id: portrait
    x: 5
    y: 5
    width: 29
    height: 36.5
    radius: 3
    clip: true
    fill: ["#fffaf0", "#e9c873"]
    radial: true
    stroke: "{{ deck.colour }}"
    stroke_width: 0.6
    group:
      - {image: "art/judges/{{ id }}.svg", fallback: art/judge.svg, y: 1.7, height: 34.8}
  - x: 36.5
    y: 4.6
    right: 5
    height: 37.4
    gap: 0.8
    stack:
      - gap: 1.2
        colour: "{{ deck.colour }}"
        row:
          - {icon: "{{ deck.icon }}", height: 3.4}
          - {text: "{{ deck.name }}", style: label, size: 6}
      - {text: "{{ name }}", style: title, size: 15, min_size: 10, lines: 2}
      - {text: "{{ situation }}", size: 9.5, min_size: 6.5, leading: 1.15}
  - text: "{{ lead }}"
    inset: [44, 5, 8.2]
    radius: 2
    fill: wine
    colour: paper
    padding: [0.6, 2.5]
    size: 15
    min_size: 8
    weight: 700
    italic: true
    leading: 1.05
    align: center
    valign: middle
