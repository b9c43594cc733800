# Judges: one is read out each round. A `situation` tells the players what kind of boast wins, in 110 to 170
# characters. A `lead` has exactly one "...", the blank that the boast fills. Tag a bawdy card `adult`.
# The situations are model-written.

- id: apprentice
  name: The Apprentice
  situation: >-
    An eager youth wants a teacher, and will carry all your loot for the privilege. Only the bravest
    warrior in the room will do, so tell of your boldest raid.
  lead: I once stormed ...

- id: ugly-wench
  name: The Ugly Wench
  situation: >-
    She has more warts than teeth, a wink for everyone, and a mind to leave with the most impressive
    warrior here. Whether you want that honour is your affair.
  lead: My ... defines me.
  tags: [adult]

- id: barkeep
  name: The Barkeep
  situation: >-
    Last orders! By ancient custom, the greatest warrior in the house pays everyone’s bill. It has
    been a long and thirsty night, so sound as hard up as you can.
  lead: I only have ...

- id: journalist
  name: The Journalist
  situation: >-
    A scribbler with inky cuffs needs a hero for a best-selling biography. Dull lives don’t sell, so
    the most interesting of you gets the cover.
  lead: I live ...

- id: general
  name: The General
  situation: >-
    The general has ten thousand troops and nobody who can get them out of bed. Show that you are a
    born leader, and the officer’s plumed hat is yours.
  lead: I can inspire ...

- id: nemesis
  name: The Nemesis
  situation: >-
    The door creaks, the candles gutter, and in sweeps your arch-enemy. You may never get a better
    chance! Promise him the most spectacular end.
  lead: I'll kill you ...

- id: historian
  name: The Historian
  situation: >-
    A dusty scholar has one page left in his next volume, and it goes to the greatest warrior of the
    age. Tell him what you are, and spell it slowly.
  lead: I am ...

- id: mayor
  name: The Mayor
  situation: >-
    The mayor has a shiny medal, a long speech and nobody to inflict them on. Name the mightiest foe
    you ever felled, and be hailed as the town’s greatest.
  lead: I once defeated ...

- id: young-boy
  name: The Young Boy
  situation: >-
    A wide-eyed lad tugs at your cloak. By breakfast, all his friends will have heard about the
    mightiest fighter he met tonight. Make sure that it’s you.
  lead: I fight with ...

- id: merchant
  name: The Merchant
  situation: >-
    This trader has a fat purse, a nose for a bargain and a touching faith in strangers. Make him
    the most tempting offer. You needn’t actually own it.
  lead: I'll trade ...

- id: king
  name: The King
  situation: >-
    His Majesty has a spare title at court and a worrying hole in the treasury. By pure coincidence,
    the honour will go to whichever of you sounds richest.
  lead: I own ...

- id: assassin
  name: The Assassin
  situation: >-
    A hooded stranger is paid to kill the best-known name in town, and politely asks what you have
    all been up to. The feeblest feat wins, and lives.
  lead: I've only defeated ...

- id: fair-maiden
  name: The Fair Maiden
  situation: >-
    The fairest maiden in nine kingdoms has turned down three princes since lunch, and is stifling a
    yawn. Win her heart with the finest thing you have to offer.
  lead: I have ...

- id: drunk
  name: The Drunk
  situation: >-
    He has spilled your ale, sat on your hat and been rude about your mother. He isn’t worth drawing
    a sword for, so let the foulest insult floor him.
  lead: You smell like ...

- id: deity
  name: The Deity
  situation: >-
    The roof lifts off, a choir strikes up, and a god leans in with one wish for the noblest soul
    present. Now is the time to mention your most generous gift.
  lead: I once donated ... to charity.

- id: thug
  name: The Thug
  situation: >-
    A slab of muscle with no neck is cracking his knuckles and choosing whom to hit. Give him the
    biggest fright of his life, and keep your teeth.
  lead: Fear my ...!

- id: tourist
  name: The Tourist
  situation: >-
    A visitor with a loud tunic and an upside-down map will pay handsomely for a guide. The
    best-travelled of you gets the job, so where have you been?
  lead: I once explored ...

- id: blacksmith
  name: The Blacksmith
  situation: >-
    The finest smith in the land is sick of horseshoes, and will serve whoever bears a weapon worthy
    of her skill. The most splendid armament wins.
  lead: I wield ...

- id: mapmaker
  name: The Mapmaker
  situation: >-
    The mapmaker has a blank corner to fill and is tired of drawing sea serpents. Whoever hails from
    the most exotic place is hired on the spot.
  lead: I come from ...

- id: peasants
  name: The Peasants
  situation: >-
    Forty bandits are coming at dawn, and the village has one pitchfork. These good folk need the
    bravest hero going, so tell them of the worst odds you ever beat.
  lead: I once cleared out ... singlehandedly.

- id: wealthy-relative
  name: The Wealthy Relative
  situation: >-
    Your dear, rich, ancient aunt has room in her will for one more name. She can’t abide a
    scoundrel, so champion the most righteous cause you can think of.
  lead: I am an advocate of ...

- id: rival
  name: The Rival
  situation: >-
    Look who’s here! Your rival has been one smug step ahead of you since the cradle. Say what you
    really think at last. The most withering verdict wins.
  lead: You are ...

- id: mercenaries
  name: The Mercenaries
  situation: >-
    A band of sellswords has lost its chief in a disagreement about wages. They will follow the most
    powerful warlord here, so what do you kill on a normal day?
  lead: I slay ...

- id: minions
  name: The Minions
  situation: >-
    A huddle of minions has been moping ever since some hero dropped their master in a volcano. They
    long to grovel again, and the scariest of you gets the lot.
  lead: "... flee in terror before me."
