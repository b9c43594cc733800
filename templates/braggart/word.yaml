# A word card. The word is as large as its length allows, to be read across a table.
extends: braggart/frame

elements:
  - id: band
    inset: [2.2, 2.2, 0]
    height: 6.6
    radius: 1.6
    fill: "{{ deck.colour }}"
    colour: paper
    padding: [0, 2]
    gap: 1.8
    justify: center
    row:
      - {icon: "{{ deck.icon }}", height: 4.8}
      - {text: "{{ deck.name }}", style: label}
  - id: body
    inset: [9.6, 4.5, 5.6]
    gap: 0.2
    align: center
    stack:
      - {id: word, text: "{{ word }}", grow: 1, padding: [0.6, 0, 1], size: 29, min_size: 11, weight: 800, leading: 1, valign: middle}
      - {id: definition, text: "{{ definition }}", height: 7.4, padding: [0, 3.5], size: 8, min_size: 6, italic: true, leading: 1.1}
