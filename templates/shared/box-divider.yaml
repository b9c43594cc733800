# A divider for a deck of so many `cards`. `tab` has the `x`, `width` and `height` of the part that shows above the cards.
background: "{{ deck.colour }}"
safe: 0.5

styles:
  default: {colour: "{{ deck.colour | legible }}", align: center, min_size: 4}

elements:
  - mirror: false  # the tab is cut in the same place in every language
    group:
      - text: "{{ deck.name }}"
        x: "{{ tab.x + 2 }}"
        y: 1
        width: "{{ tab.width - 4 }}"
        height: "{{ tab.height - 2 }}"
        font: heading
        size: 11
        weight: bold
        valign: middle
  - inset: ["{{ tab.height + 3 }}", 3, 3]
    gap: 2
    justify: center
    items: center
    stack:
      - {if: deck.icon, icon: "{{ deck.icon }}", height: 45%}
      - {text: "{{ cards | plural('# card', '# cards') }}", size: 10}
