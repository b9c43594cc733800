# Creatures: beings to slay, to command or to be.
# Keep the list alphabetical, a word to 14 letters and a definition to 48 characters. Mix the mighty with the
# pathetic, since some judges reward a poor boast. Tag a bawdy card `adult`.
# The definitions, and the words tagged `added`, are model-written.

- id: accountant
  word: Accountant
  definition: Knows what you did last tax year.
  tags: [added]

- id: army
  word: Army
  definition: A long queue with spears.
  tags: [added]

- id: badger
  word: Badger
  definition: A foot high, and all of it grudge.
  tags: [added]

- id: bandit
  word: Bandit
  definition: Collects tolls on other people’s roads.
  tags: [added]

- id: bard
  word: Bard
  definition: Will stop for a small fee.
  tags: [added]

- id: bear
  word: Bear
  definition: A rug that isn’t ready yet.

- id: chicken
  word: Chicken
  definition: A dragon, on a budget.
  tags: [added]

- id: demon
  word: Demon
  definition: Just needs your signature here.
  tags: [added]

- id: dragon
  word: Dragon
  definition: A bank with a built-in furnace.
  tags: [added]

- id: duckling
  word: Duckling
  definition: Follows you into battle, and everywhere.
  tags: [added]

- id: emperor
  word: Emperor
  definition: A king who didn’t know when to stop.
  tags: [added]

- id: ghost
  word: Ghost
  definition: All spirit and no follow-through.

- id: giant
  word: Giant
  definition: Looks down on absolutely everyone.

- id: goat
  word: Goat
  definition: Ate the map. Regrets nothing.
  tags: [added]

- id: goblin
  word: Goblin
  definition: Small, green, and holding your purse.
  tags: [added]

- id: god
  word: God
  definition: Sees all, knows all, seldom replies.
  tags: [added]

- id: grandmother
  word: Grandmother
  definition: Fears nothing. Thinks you look thin.
  tags: [added]

- id: hamster
  word: Hamster
  definition: Two cheeks and a thirst for conquest.
  tags: [added]

- id: horde
  word: Horde
  definition: A family outing, barbarian style.
  tags: [added]

- id: kitten
  word: Kitten
  definition: Eighteen daggers in a ball of fluff.
  tags: [added]

- id: knight
  word: Knight
  definition: Tinned food, to a dragon.
  tags: [added]

- id: kraken
  word: Kraken
  definition: Just wants to hug your ship.
  tags: [added]

- id: man
  word: Man
  definition: Would sooner perish than ask the way.

- id: ogre
  word: Ogre
  definition: Loves people, lightly salted.
  tags: [added]

- id: pirate
  word: Pirate
  definition: A sailor with some parts missing.
  tags: [added]

- id: princess
  word: Princess
  definition: Rescued herself hours ago, thank you.
  tags: [added]

- id: rat
  word: Rat
  definition: Every hero’s first ten victories.
  tags: [added]

- id: skeleton
  word: Skeleton
  definition: Always grinning, but has no guts.

- id: slug
  word: Slug
  definition: A snail fallen on hard times.
  tags: [added]

- id: spider
  word: Spider
  definition: Was on the wall a moment ago.
  tags: [added]

- id: troll
  word: Troll
  definition: Lives under a bridge, and has opinions.
  tags: [added]

- id: unicorn
  word: Unicorn
  definition: A horse with a point to make.
  tags: [added]

- id: vampire
  word: Vampire
  definition: Only popped in for a quick bite.
  tags: [added]

- id: werewolf
  word: Werewolf
  definition: A very good boy, once a month.
  tags: [added]

- id: witch
  word: Witch
  definition: Has turned better folk than you into newts.
  tags: [added]

- id: wizard
  word: Wizard
  definition: An explosion in a dressing gown.
  tags: [added]
