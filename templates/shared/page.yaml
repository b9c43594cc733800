# What lies under each page of a rulebook or cover. `number` is the page's, and `margin` is the text's, in mm.
# In a `booklet`, the number stands on the outer edge.
styles:
  default: {size: "{{ 8 if margin > 10 else 6 }}", colour: "#666666", lines: 1}

elements:
  - if: not booklet or number is odd
    text: "{{ game.title }} {{ game.version }}"
    x: "{{ margin }}"
    right: "{{ 40 if margin == 15 else margin + 8 }}"
    bottom: "{{ [0.6 * margin, 4] | max }}"
  - if: not booklet or number is odd
    text: "{{ number }}"
    right: "{{ margin }}"
    width: "{{ 20 if margin == 15 else 7 }}"
    bottom: "{{ [0.6 * margin, 4] | max }}"
    align: end
  - if: booklet and number is even
    text: "{{ number }}"
    x: "{{ margin }}"
    width: 7
    bottom: "{{ [0.6 * margin, 4] | max }}"
  - if: booklet and number is even
    text: "{{ game.title }} {{ game.version }}"
    x: "{{ margin + 8 }}"
    right: "{{ margin }}"
    bottom: "{{ [0.6 * margin, 4] | max }}"
    align: end
