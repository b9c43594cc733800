# A whole game with boards and pieces, to change into your own. docs/boards.md and docs/pieces.md explain the keys.
format: 1
title: Puffin Post
version: "1.0"
tagline: Six islands, one satchel, and weather on the way.
credit: A starter game for pnpkit. Its rules and art are model-written.
cover: cover.svg
players: 2-4

palette:
  ink: "#1d3049"
  accent: "#c23b2e"
  paper: "#fffaf0"
  airmail: "#1f6688"
  sand: "#fbe9c6"
  water: "#8fcfd6"
fonts: {heading: Lilita One, body: Fira Sans}

# The rules, the boards and the mats all print these numbers. Change one here, and it changes everywhere.
values:
  goal: 20        # points that end the game
  satchel: 3      # letters that a puffin can carry
  rack: 5         # letters on offer
  first_fish: 1
  most_fish: 5
  catch: 2        # fish from a shoal

boards:
  sea:
    name: The Skerries
    hexes: sea.csv    # open it in a spreadsheet: each cell is a hex, and holds one of the codes below
    top: pointy
    cell: 20
    size: 194x244
    coordinates: none
    template: sea
    cell_template: hex
    kinds:
      .: {name: Sea, fill: water, icon: sea}
      F: {name: Fog, fill: "#bccbd6", icon: fog, cost: 2}
      S: {name: Shoal, fill: "#c5ebe0", icon: shoal, expect: 6}
      C: {name: Crag, fill: "#4f9fb8", icon: crag, blocked: true}
      P: {name: Post office, fill: "#2f6f94", icon: office, expect: 1}
      ewe: {name: Ewe Holm, fill: water, icon: ewe, colour: "#7a4b2a", template: island}
      bell: {name: Bell Rock, fill: water, icon: bell, colour: "#c23b2e", template: island}
      crown: {name: Kingsey, fill: water, icon: crown, colour: "#6b429b", template: island}
      quay: {name: Old Quay, fill: water, icon: anchor, colour: "#1f5fa0", template: island}
      shell: {name: Shell Cove, fill: water, icon: spiral_shell, colour: "#b5397b", template: island}
      pine: {name: Pine Ness, fill: water, icon: evergreen_tree, colour: "#256b45", template: island}
    # `pnpkit check` fails if a change to the map leaves one island two wingbeats further out than another.
    fair: {starts: [ewe, bell, crown, quay, shell, pine], goals: P, within: 1}
  office: {name: The sorting room, size: 194x120, template: office}

pieces:
  mat: {name: Satchel mats, size: 130x90, template: mat, cards: puffins.csv}
  puffin: {name: Puffins, shape: standee, size: 17x25, template: standee, cards: puffins.csv}
  storm: {name: Storm, shape: standee, size: 17x25, template: standee, cards: [{name: Storm, colour: ink, art: storm}]}
  marker: {name: Markers, shape: round, size: 13, template: marker, cards: puffins.csv, computed: {count: 2}}
  letter:
    name: Letters
    shape: square
    size: 22
    template: letter
    back: letter-back
    each: {island: [ewe, bell, crown, quay, shell, pine], points: [2, 3, 4]}
    computed: {count: 2 if points == 3 else 1}
    untranslated: [island]
    expect: 24
  die:
    name: Wind die
    shape: die
    size: 18
    template: die
    cards:
      - {id: calm, beats: 2}
      - {id: breeze, beats: 3, count: 2}
      - {id: gust, beats: 4, count: 2}
      - {id: storm, beats: 3, tags: [storm]}

checks:
  numbers: [goal, satchel, rack, first_fish, most_fish, catch]
  enough:
    - {decks: [letter], at_least: players.max * values.satchel + values.rack, for: full satchels and a full rack}
    - {decks: [puffin], at_least: players.max, for: a puffin each}

rules: {file: rules.md, booklet: true, contents: true}
box: true
