# Concepts: things that a warrior can stand for, suffer or inflict.
# Keep the list alphabetical, a word to 14 letters and a definition to 48 characters. Mix the mighty with the
# pathetic, since some judges reward a poor boast. Tag a bawdy card `adult`.
# The definitions, and the words tagged `added`, are model-written.

- id: agony
  word: Agony
  definition: A caltrop, a bare foot, a dark night.

- id: bravery
  word: Bravery
  definition: Running away in the wrong direction.
  tags: [added]

- id: bureaucracy
  word: Bureaucracy
  definition: No slaying without form 12B.
  tags: [added]

- id: conquest
  word: Conquest
  definition: Visiting the neighbours, permanently.
  tags: [added]

- id: cowardice
  word: Cowardice
  definition: The secret of a long career.
  tags: [added]

- id: dancing
  word: Dancing
  definition: Combat, but the victim holds your hand.
  tags: [added]

- id: death
  word: Death
  definition: Tall, thin, and never late.
  tags: [added]

- id: despair
  word: Despair
  definition: The sound of an empty barrel.
  tags: [added]

- id: destiny
  word: Destiny
  definition: What the winner calls luck.
  tags: [added]

- id: doom
  word: Doom
  definition: Always impending, rarely punctual.
  tags: [added]

- id: drunkenness
  word: Drunkenness
  definition: When the floor comes up to say hello.

- id: electrocution
  word: Electrocution
  definition: Plate armour, a hilltop, a storm.

- id: embarrassment
  word: Embarrassment
  definition: Calling the warlord “Mummy”.
  tags: [added]

- id: fire
  word: Fire
  definition: A wizard’s answer to most questions.
  tags: [added]

- id: flatulence
  word: Flatulence
  definition: The wind that fills no sails.
  tags: [added]

- id: friendship
  word: Friendship
  definition: The treasure you get if there’s no treasure.
  tags: [added]

- id: fury
  word: Fury
  definition: A tantrum with an axe.
  tags: [added]

- id: glory
  word: Glory
  definition: What you are paid in instead of money.
  tags: [added]

- id: greed
  word: Greed
  definition: Wanting your share, and its friends.
  tags: [added]

- id: hiccups
  word: Hiccups
  definition: The ruin of many a fine ambush.
  tags: [added]

- id: hygiene
  word: Hygiene
  definition: A bath a year, needed or not.
  tags: [added]

- id: infinity
  word: Infinity
  definition: Whatever you said, plus one.

- id: justice
  word: Justice
  definition: When it happens to the other fellow.
  tags: [added]

- id: love
  word: Love
  definition: The one arrow that no shield stops.
  tags: [added]

- id: magic
  word: Magic
  definition: Cheating, in a pointy hat.
  tags: [added]

- id: mediocrity
  word: Mediocrity
  definition: The stuff that no songs are made of.
  tags: [added]

- id: napping
  word: Napping
  definition: Guard duty, as usually practised.
  tags: [added]

- id: peace
  word: Peace
  definition: The pause while everyone sharpens things.

- id: plague
  word: Plague
  definition: The gift the whole village can share.
  tags: [added]

- id: poetry
  word: Poetry
  definition: Torture that rhymes.
  tags: [added]

- id: slaying
  word: Slaying
  definition: Pest control, with a ballad afterwards.

- id: taxation
  word: Taxation
  definition: Banditry with a receipt.
  tags: [added]

- id: terror
  word: Terror
  definition: Noticing that the cave has a tongue.
  tags: [added]

- id: thunder
  word: Thunder
  definition: The gods, moving furniture.
  tags: [added]

- id: vengeance
  word: Vengeance
  definition: A thank-you note, but pointier.
  tags: [added]

- id: wisdom
  word: Wisdom
  definition: Letting someone else open the chest.
  tags: [added]
