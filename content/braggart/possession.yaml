# Possessions: weapons, treasures, places and junk.
# Keep the list alphabetical, a word to 14 letters and a definition to 48 characters. Mix the mighty with the
# pathetic, since some judges reward a poor boast. Tag a bawdy card `adult`.
# The definitions, and the words tagged `added`, are model-written.

- id: anvil
  word: Anvil
  definition: Most persuasive from above.
  tags: [added]

- id: bagpipes
  word: Bagpipes
  definition: A siege weapon that takes requests.
  tags: [added]

- id: battle-axe
  word: Battle Axe
  definition: For splitting hairs, and what’s beneath.

- id: beard
  word: Beard
  definition: A scarf and a larder in one.
  tags: [added]

- id: boot
  word: Boot
  definition: The key that fits every door.
  tags: [added]

- id: bucket
  word: Bucket
  definition: Helmet, stool and privy. Mind the order.
  tags: [added]

- id: cabbage
  word: Cabbage
  definition: The only head you ever cut off.
  tags: [added]

- id: castle
  word: Castle
  definition: A draught with a wall around it.
  tags: [added]

- id: catapult
  word: Catapult
  definition: Express delivery for boulders.
  tags: [added]

- id: cheese
  word: Cheese
  definition: Milk that has seen things.
  tags: [added]

- id: chest
  word: Chest
  definition: Holds treasure, or grows hair.

- id: claymore
  word: Claymore
  definition: Six feet of Highland diplomacy.

- id: crossbow
  word: Crossbow
  definition: Like a bow, but crosser.
  tags: [added]

- id: crown
  word: Crown
  definition: A hat that lets the rain in.
  tags: [added]

- id: diamond
  word: Diamond
  definition: Coal that did well under pressure.

- id: dungeon
  word: Dungeon
  definition: The guest room, for longer stays.
  tags: [added]

- id: empire
  word: Empire
  definition: Everything on the map, and the table too.
  tags: [added]

- id: face
  word: Face
  definition: Where you keep your scars.
  tags: [added]

- id: fist
  word: Fist
  definition: Five fingers in complete agreement.
  tags: [added]

- id: flail
  word: Flail
  definition: Fifty-fifty whom it hits.
  tags: [added]

- id: food
  word: Food
  definition: Anything slower than you are.

- id: frying-pan
  word: Frying Pan
  definition: Wins the fight, then cooks it.
  tags: [added]

- id: galleon
  word: Galleon
  definition: A leak with a flag on top.
  tags: [added]

- id: gold
  word: Gold
  definition: Heavy, yet nobody asks for help with it.
  tags: [added]

- id: graveyard
  word: Graveyard
  definition: Where your rivals hold their reunions.
  tags: [added]

- id: helmet
  word: Helmet
  definition: Keeps your thoughts in one place.
  tags: [added]

- id: hovel
  word: Hovel
  definition: Mud, with a door.
  tags: [added]

- id: island
  word: Island
  definition: A hill with a very ambitious moat.
  tags: [added]

- id: labyrinth
  word: Labyrinth
  definition: Left, left, right. No, wait.
  tags: [added]

- id: ladle
  word: Ladle
  definition: Serves justice, or soup.
  tags: [added]

- id: longsword
  word: Longsword
  definition: Hold the short end.
  tags: [added]

- id: moon
  word: Moon
  definition: Quiet spot, fine views, no atmosphere.
  tags: [added]

- id: mountain
  word: Mountain
  definition: A molehill, by the third telling.
  tags: [added]

- id: moustache
  word: Moustache
  definition: Enters the room just before you do.
  tags: [added]

- id: outhouse
  word: Outhouse
  definition: The throne that anyone may claim.
  tags: [added]

- id: palace
  word: Palace
  definition: Four hundred rooms and one bath.

- id: pantaloons
  word: Pantaloons
  definition: All that stands between you and the breeze.
  tags: [added]

- id: pie
  word: Pie
  definition: Contains meat. No further questions.
  tags: [added]

- id: potion
  word: Potion
  definition: Side effects may include antlers.
  tags: [added]

- id: puddle
  word: Puddle
  definition: An ocean, for beginners.
  tags: [added]

- id: rapier
  word: Rapier
  definition: For making very polite holes.

- id: sausage
  word: Sausage
  definition: A mystery, tied at both ends.
  tags: [added]

- id: sewer
  word: Sewer
  definition: The hero’s entrance to any city.
  tags: [added]

- id: shield
  word: Shield
  definition: Something to be brave behind.
  tags: [added]

- id: silver
  word: Silver
  definition: Gold’s runner-up. Werewolves hate it.

- id: slingshot
  word: Slingshot
  definition: The terror of giants and windows.

- id: spear
  word: Spear
  definition: A stick with a promotion.

- id: staff
  word: Staff
  definition: A wizard’s stick, or those who polish it.

- id: throwing-knife
  word: Throwing Knife
  definition: Any knife, if you are cross enough.

- id: trophy
  word: Trophy
  definition: Proof that you won, or went shopping.

- id: turd
  word: Turd
  definition: Cannot be polished. Many have tried.
  tags: [adult]

- id: wand
  word: Wand
  definition: A twig with an education.

- id: war-hammer
  word: War Hammer
  definition: Makes every problem look like a nail.

- id: wine
  word: Wine
  definition: Grapes that died for a good cause.
