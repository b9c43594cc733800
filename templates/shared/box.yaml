# One panel of a tuck box. `panel` is face, side, lid or base. `cards` is how many it holds, and it is `number` of `boxes`.
background: "{{ deck.colour }}"
safe: 0.5

styles:
  default: {colour: "{{ deck.colour | legible }}", align: center, min_size: 4}

elements:
  - if: panel == "face"
    inset: [8, 4, 5]
    gap: 2
    justify: center
    items: center
    stack:
      - {if: deck.icon, icon: "{{ deck.icon }}", height: 30%}
      - {text: "{{ game.title }}", font: heading, size: 20, weight: bold, leading: 1.1}
      - {if: deck.name != game.title, text: "{{ deck.name }}", size: 12}
      - {text: "{{ cards | plural('# card', '# cards') }}", size: 8}
      - {if: boxes > 1, text: "Box {{ number }} of {{ boxes }}", size: 8}
  - {if: panel != "face", inset: [0.6, 2], text: "{{ deck.name }}", font: heading, size: 11, weight: bold, valign: middle, lines: 1}
