# A Yellow Card, with what each wrong call in a row costs.
extends: bluff/styles
background: yellow

elements:
  - inset: [4, 3.5]
    gap: 1.4
    items: center
    align: center
    justify: between
    stack:
      - {icon: whistle, height: 11}
      - {text: "{{ name }}", style: display, size: 15, min_size: 8, lines: 2}
      - {use: bluff/penalties, width: 34}
      - {text: "With {{ values.call_penalties | length }} of these, you may call no more.", size: 7, min_size: 5, weight: medium}
