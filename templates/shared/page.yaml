# What lies under each page of a rulebook or cover. `number` is the page's.
styles:
  default: {size: 8, colour: "#666666", lines: 1}

elements:
  - {text: "{{ game.title }} {{ game.version }}", x: 15, right: 40, bottom: 9}
  - {text: "{{ number }}", right: 15, width: 20, bottom: 9, align: end}
