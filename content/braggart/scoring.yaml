# What the medals pay. Each list is gold, silver, bronze; a shorter list awards fewer medals.
rounds: 8
medals: {gold: Gold, silver: Silver, bronze: Bronze}

bands:
  - players: 3-4
    points:
      1-2: [1]
      3-4: [2]
      5-6: [4]
      7-8: [6]
    add: [2]  # in a longer game, each medal gains this much...
    every: 2  # ...once in this many rounds

  - players: 5-7
    points:
      1-2: [2, 1]
      3-4: [4, 2]
      5-6: [6, 3]
      7-8: [8, 4]
    add: [2, 1]
    every: 2

  - players: 8+
    points:
      1-2: [3, 2, 1]
      3-4: [6, 4, 2]
      5-6: [9, 6, 3]
      7-8: [12, 8, 4]
    add: [3, 2, 1]
    every: 2
