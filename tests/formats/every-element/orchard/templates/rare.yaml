extends: words
elements:
  - {id: frame, stroke: plum, dash: [2, 1]}
  - {id: price, if: false}
  - {icon: star, right: 6, y: 58, width: 7, height: 7, colour: plum}
