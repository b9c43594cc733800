format: 1
title: Badges
decks:
  badges:
    template: badge
    size: mini
    cards: [classes, harmless, hidden, speck, tiny-units, gradient, variable, wide-gamut, mitre]
  photo: {template: words, back: art/sky.png, cards: [{id: cropped, text: "Gain :classes:."}]}
