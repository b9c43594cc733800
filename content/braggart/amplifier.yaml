# Amplifiers: words that make a boast grander, or more pitiful.
# Keep the list alphabetical, a word to 14 letters and a definition to 48 characters. Mix the mighty with the
# pathetic, since some judges reward a poor boast. Tag a bawdy card `adult`.
# The definitions, and the words tagged `added`, are model-written.

- id: absurd
  word: Absurd
  definition: Makes sense only after the fifth ale.

- id: altruistic
  word: Altruistic
  definition: Selfless, and keen that you should know it.

- id: angry
  word: Angry
  definition: Was perfectly calm until you said “calm down”.

- id: awardwinning
  word: Awardwinning
  definition: Third place at the turnip fair still counts.

- id: bitter
  word: Bitter
  definition: Not over it. Never will be.

- id: blind
  word: Blind
  definition: Did not see that coming.

- id: bloody
  word: Bloody
  definition: Don’t worry, most of it is someone else’s.

- id: blunt
  word: Blunt
  definition: Has no point, and makes it anyway.

- id: brutal
  word: Brutal
  definition: Knocks on doors with the doorman.

- id: burning
  word: Burning
  definition: Warm for the rest of its life.

- id: chaotic
  word: Chaotic
  definition: Had a plan once, and ate it.

- id: charming
  word: Charming
  definition: Robs you, and gets a thank-you note.

- id: comical
  word: Comical
  definition: Hilarious when it happens to others.

- id: cruel
  word: Cruel
  definition: Tells you how the saga ends.

- id: cursed
  word: Cursed
  definition: Free to a good home. No returns.

- id: dark
  word: Dark
  definition: Best explored with the shins.

- id: defenseless
  word: Defenseless
  definition: Protected only by a hopeful smile.

- id: delicious
  word: Delicious
  definition: The last thing you want a dragon to call you.

- id: diabolical
  word: Diabolical
  definition: Comes with horns and small print.

- id: dirty
  word: Dirty
  definition: The mud is all that holds it together.

- id: disturbed
  word: Disturbed
  definition: Giggles at the wrong parts of a funeral.

- id: divine
  word: Divine
  definition: Has friends in the very highest places.

- id: double
  word: Double
  definition: So good, so good, you say it twice.

- id: dozen
  word: Dozen
  definition: Twelve, unless a baker is counting.

- id: dreadful
  word: Dreadful
  definition: Terrifying, or merely terrible.

- id: drooling
  word: Drooling
  definition: Easy to track, slippery to follow.

- id: easy
  word: Easy
  definition: Any job, as seen from a bar stool.

- id: elongated
  word: Elongated
  definition: Fresh from a weekend on the rack.

- id: engorged
  word: Engorged
  definition: Swollen with pride, let us hope.
  tags: [adult]

- id: enormous
  word: Enormous
  definition: Has weather of its own.

- id: eternal
  word: Eternal
  definition: Nearly as long as the mayor’s speech.

- id: excited
  word: Excited
  definition: Has not sat down since Tuesday.

- id: exotic
  word: Exotic
  definition: From at least two villages away.

- id: expensive
  word: Expensive
  definition: Just looking will be three crowns.

- id: extraordinary
  word: Extraordinary
  definition: Like ordinary, but you pay extra.

- id: fantastic
  word: Fantastic
  definition: Too good to be true, and it isn’t.

- id: fearless
  word: Fearless
  definition: Has not understood the situation.
  tags: [added]

- id: feeble
  word: Feeble
  definition: Once lost a fight with a draught.
  tags: [added]

- id: ferocious
  word: Ferocious
  definition: Bites first, then bites again.
  tags: [added]

- id: fluffy
  word: Fluffy
  definition: Nine parts fur to one part menace.
  tags: [added]

- id: flying
  word: Flying
  definition: Falling, with better aim.

- id: forbidden
  word: Forbidden
  definition: And therefore twice as popular.
  tags: [added]

- id: glittering
  word: Glittering
  definition: You will be finding specks for years.
  tags: [added]

- id: glorious
  word: Glorious
  definition: Enters every room to trumpets.
  tags: [added]

- id: great
  word: Great
  definition: What kings are called by those they pay.

- id: hairy
  word: Hairy
  definition: Wears its own winter coat.
  tags: [added]

- id: haunted
  word: Haunted
  definition: The last owner never quite moved out.
  tags: [added]

- id: heroic
  word: Heroic
  definition: Reckless, but it worked.
  tags: [added]

- id: icy
  word: Icy
  definition: As warm as a tax collector’s hug.

- id: imaginary
  word: Imaginary
  definition: Lives in another kingdom. You’ve not met.
  tags: [added]

- id: invincible
  word: Invincible
  definition: Unbeaten, and careful whom it fights.
  tags: [added]

- id: invisible
  word: Invisible
  definition: Looks wonderful. Take our word for it.

- id: legendary
  word: Legendary
  definition: All the witnesses are conveniently dead.
  tags: [added]

- id: lukewarm
  word: Lukewarm
  definition: Neither forged in fire nor born of ice.
  tags: [added]

- id: mad
  word: Mad
  definition: Takes all its advice from a spoon.

- id: magnificent
  word: Magnificent
  definition: Even the peacocks take notes.

- id: massive
  word: Massive
  definition: Lift with your knees, and forty friends.

- id: maximum
  word: Maximum
  definition: Any more and it would spill.

- id: mega
  word: Mega-
  definition: Bolt it on the front and shout.

- id: mind-blowing
  word: Mind-Blowing
  definition: Hold on to your helmet.

- id: miraculous
  word: Miraculous
  definition: Even the gods ask how it was done.

- id: naked
  word: Naked
  definition: Armoured in confidence alone.
  tags: [adult]

- id: numerous
  word: Numerous
  definition: More than a barbarian has fingers.

- id: obscene
  word: Obscene
  definition: Would make a pirate’s parrot blush.
  tags: [adult]

- id: old
  word: Old
  definition: Remembers when the ruins were new.

- id: oversized
  word: Oversized
  definition: Mother says you’ll grow into it.

- id: perfect
  word: Perfect
  definition: Its only flaw is its modesty.

- id: priceless
  word: Priceless
  definition: The label fell off.

- id: promiscuous
  word: Promiscuous
  definition: Knows every ceiling in town.
  tags: [adult]

- id: provoking
  word: Provoking
  definition: Pokes the bear, then points at you.

- id: puny
  word: Puny
  definition: Gets bullied by moths.

- id: pure
  word: Pure
  definition: Contains no added goblin.

- id: questionable
  word: Questionable
  definition: Best not to ask where it has been.
  tags: [added]

- id: rabid
  word: Rabid
  definition: That foam is not from the ale.
  tags: [added]

- id: righteous
  word: Righteous
  definition: Never wrong, and never invited back.
  tags: [added]

- id: royal
  word: Royal
  definition: The same as usual, with more waving.
  tags: [added]

- id: rusty
  word: Rusty
  definition: Deadly, in two to three weeks.
  tags: [added]

- id: screaming
  word: Screaming
  definition: Has no indoor voice.
  tags: [added]

- id: secondhand
  word: Secondhand
  definition: One previous owner, briefly.
  tags: [added]

- id: soggy
  word: Soggy
  definition: Found out how deep the moat is.
  tags: [added]

- id: stinking
  word: Stinking
  definition: Arrives a full minute before it arrives.
  tags: [added]

- id: stolen
  word: Stolen
  definition: Borrowed at a brisk run.
  tags: [added]

- id: super
  word: Super
  definition: Much the same, but in a cape.

- id: thousand
  word: Thousand
  definition: About six, before the story got around.
  tags: [added]

- id: tiny
  word: Tiny
  definition: Careful, you’re standing on it.
  tags: [added]

- id: ultimate
  word: Ultimate
  definition: The last word, until next year’s model.
  tags: [added]

- id: undead
  word: Undead
  definition: Gave the grave a try. Didn’t care for it.
  tags: [added]

- id: venomous
  word: Venomous
  definition: Only needs the one nibble.
  tags: [added]

- id: weak
  word: Weak
  definition: Needs help to lift a finger.

- id: whimpering
  word: Whimpering
  definition: A battle cry, only smaller and damper.
  tags: [added]
