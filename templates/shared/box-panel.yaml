# One panel of the game's box. `part` is lid or base, and `panel` is top, wall or bottom. `inside` has its three lengths.
background: "{{ 'white' if panel == 'bottom' else 'accent' }}"
safe: 0.5

styles:
  default: {colour: "{{ palette.ink if panel == 'bottom' else palette.accent | legible }}", align: center, min_size: 4}
  title: {font: heading, weight: bold, leading: 1.1}

elements:
  - {if: "panel == 'top' and not game.cover", shape: rectangle, fill: accent, pattern: lattice, pattern_size: 12, role: decoration}
  - {if: "panel == 'top' and game.cover", image: "{{ game.cover }}", height: 68%, fit: cover, role: decoration}
  - if: panel == "top"
    y: "{{ '68%' if game.cover and not low_ink else '30%' }}"
    height: "{{ '32%' if game.cover and not low_ink else '40%' }}"
    fill: accent
    padding: [2, 5]
    gap: 1
    justify: center
    stack:
      - {text: "{{ game.title }}", style: title, size: "{{ page.height * 0.42 }}", lines: 2}
      - {text: "{{ game.tagline }}", size: "{{ [page.height * 0.09, 7] | max }}", italic: true}
  - if: panel == "wall"
    inset: [1.5, 5]
    text: "{{ game.title }}"
    style: title
    size: "{{ [page.height * 0.9, 32] | min }}"
    valign: middle
    lines: 2
  - if: panel == "bottom"
    inset: 8%
    let: {large: "{{ [page.height / 110, 1] | max }}"}
    gap: "{{ large }}"
    justify: center
    size: "{{ 11 * large }}"
    stack:
      - {text: "{{ game.title }}", style: title, size: "{{ 24 * large }}"}
      - {if: players is defined, text: "For {{ players.min }} to {{ players.max }} players."}
      - {for: component in components, text: "{{ component.total }} × {{ component.name }}"}
      - {text: "{{ game.credit }}", size: 8}
