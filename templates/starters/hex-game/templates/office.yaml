# The second board: the score track round its edge, the rack of letters on offer, and the sack.
background: paper
styles:
  label: {font: heading, size: 13, colour: airmail, align: center}
elements:
  # The track runs on past the goal, since the last round is played out.
  - {track: edge, last: "{{ values.goal + 13 }}", inset: 4, space: 15.5, every: 5, highlight: airmail, fill: sand, stroke: ink, font: heading, size: 15}
  - {text: "{{ board.name }}", x: 27, y: 25, width: 92, height: 12, font: heading, size: 26, colour: accent}
  - {text: "The last round comes when someone has **{{ values.goal }} points**.", x: 27, y: 38, width: 92, height: 6, size: 10}
  - {icon: puffin, x: 27, y: 46, width: 13, height: 17, colour: airmail, role: decoration}
  - {text: The rack, style: label, x: 43, y: 56, width: 60, height: 7, align: start}
  - x: 27
    right: 27
    y: 64
    height: 30
    padding: 2.5
    gap: 2.5
    radius: 3
    fill: sand
    row:
      - {for: slot in range(values.rack), use: slot, grow: 1}
  - {text: The sack, style: label, right: 27, y: 24, width: 44, height: 36, valign: middle, radius: 10, fill: sand,
     stroke: airmail, stroke_width: 0.5, dash: [2, 1.5]}
