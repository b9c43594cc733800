# A board with no template of its own: its picture, its name, its map and its legend.
background: "#faf5e9"
safe: 0

elements:
  - {id: picture, if: board.image, image: "{{ board.image }}", fit: cover}
  - id: map
    if: board.boxes.map
    map: "{{ board.id }}"
    x: "{{ board.boxes.map.x }}"
    y: "{{ board.boxes.map.y }}"
    width: "{{ board.boxes.map.width }}"
    height: "{{ board.boxes.map.height }}"
  - id: title
    if: board.boxes.title
    x: "{{ board.boxes.title.x }}"
    y: "{{ board.boxes.title.y }}"
    width: "{{ board.boxes.title.width }}"
    height: "{{ board.boxes.title.height }}"
    gap: 4
    row:
      - {text: "{{ board.name }}", font: heading, weight: bold, size: "{{ 22 * board.scale }}", min_size: 8, lines: 1}
      - {shape: line, height: 1, stroke: ink, stroke_width: 0.4, opacity: 0.35, role: decoration}
  - id: legend-ground
    if: board.image and board.boxes.legend
    shape: rectangle
    fill: "#faf5e9"
    radius: 2
    x: "{{ board.boxes.legend.x - 1.5 }}"
    y: "{{ board.boxes.legend.y - 1.5 }}"
    width: "{{ board.boxes.legend.width + 3 }}"
    height: "{{ board.boxes.legend.height + 3 }}"
  - id: legend
    if: board.boxes.legend
    legend: "{{ board.id }}"
    x: "{{ board.boxes.legend.x }}"
    y: "{{ board.boxes.legend.y }}"
    width: "{{ board.boxes.legend.width }}"
    height: "{{ board.boxes.legend.height }}"
