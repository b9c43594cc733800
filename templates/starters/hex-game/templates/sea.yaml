# The map's board: a title, the map itself, and a key that says what each hex does.
background: paper
elements:
  - {use: airmail}
  - {text: "{{ game.title }}", y: 9, height: 18, font: heading, size: 42, colour: accent, align: center}
  - {text: "{{ board.name }}", y: 27, height: 6, size: 11, weight: bold, case: upper, spacing: 0.3, colour: airmail, align: center}
  - {icon: puffin, x: 10, y: 12, width: 27, height: 36, colour: accent, role: decoration}
  - {image: envelope.svg, right: 13, y: 17, width: 22, height: 15, rotate: 12, role: decoration}
  - {image: envelope.svg, right: 11, y: 40, width: 14, height: 10, rotate: -14, role: decoration}
  - {map: sea, x: 6, right: 6, y: 37, height: 166}
  - {use: key, x: 18, right: 18, y: 207, height: 27}
