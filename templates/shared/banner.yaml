# The head of a rulebook or cover, across the page. `heading` is the Markdown file's first heading.
elements:
  - gap: 2
    align: center
    stack:
      - {id: picture, if: game.cover, image: "{{ game.cover }}", height: "{{ 81 if kit is defined else 46 }}", fit: cover, radius: 3, role: decoration}
      - {id: title, text: "{{ heading }}", font: heading, size: "{{ 46 if kit is defined else 30 }}", min_size: 14, weight: 800, colour: accent, leading: 1.15, lines: 2}
      - {id: tagline, text: "{{ game.tagline }}", size: 12, italic: true}
