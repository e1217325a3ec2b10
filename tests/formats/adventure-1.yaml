format: 1
id: the-sour-mill-823088ae6e
title: The Sour Mill
system: 5e
level: 3
opening: 'The mill at the ford has ground nothing since spring, and carters go miles to avoid it.

  In the village of Tansy Cross, Mayor Edda Prowse asks you to get the mill turning again.'
goals:
- text: Get the mill turning again.
- needs:
  - beaten:5-sack-loft.veteran
  text: Search the rest of this place. Someone else has a part in this.
  scene: 4-wheel-pit
start: tansy-cross
scenes:
- id: tansy-cross
  name: Tansy Cross
  aliases:
  - village
  - Tansy Cross
  text: You come into the village of Tansy Cross. Talk stops as you pass, and starts again behind you.
  page: 1
  exits:
  - to: 1-weir-path
    stated: false
- id: 1-weir-path
  name: Weir Path
  aliases:
  - path
  text: Nettles crowd a path beside the weir. An overturned cart lies in the ditch, one wheel still turning.
  notes: 'Nettles crowd a path beside the weir. An overturned cart lies in the ditch, one wheel still turning.

    Five wolves lurk in the nettles. The path leads to the mill yard.'
  page: 1
  key: '1'
  exits:
  - to: 2-mill-yard
    words:
    - path
  - to: tansy-cross
    stated: false
- id: 2-mill-yard
  name: Mill Yard
  text: Weeds have split the cobbles of a walled yard. A heavy door is set in the side of the mill itself.
  notes: 'Weeds have split the cobbles of a walled yard. A heavy door is set in the side of the mill itself.

    Three goblins are asleep by the wall. The door is locked. It opens into area 3.'
  page: 1
  actions:
  - id: opened-2-3.asked
    needs:
    - spared:2-mill-yard.goblin
    - not opened-2-3
    - not visited:3-grinding-floor
    outcome:
      say: Nobody cares to argue. There is a scrape of iron, and the door swings open.
      tag:
      - opened-2-3
    label: have the door opened
    intents:
    - open
    - talk
  - id: opened-2-3.unlock
    needs:
    - not opened-2-3
    - not visited:3-grinding-floor
    check:
      skills:
      - sleight_of_hand
    outcome:
      say: The lock turns over, and the door swings open.
      tag:
      - opened-2-3
    failure:
      say: The lock defeats you, for now.
      minutes: 10
    label: pick the lock of the door
    intents:
    - open
    - attack
    spells:
    - knock
    retry: true
  - id: opened-2-3.force
    needs:
    - not opened-2-3
    - not visited:3-grinding-floor
    check:
      skills:
      - athletics
    outcome:
      say: You put your shoulder to the door, and something on the far side splinters. The way is open.
      tag:
      - opened-2-3
      rouse:
      - 2-mill-yard.goblin
    failure:
      say: The door booms like a drum, and holds.
      minutes: 10
      rouse:
      - 2-mill-yard.goblin
    label: force the door
    intents:
    - open
    - attack
    retry: true
  key: '2'
  exits:
  - to: 1-weir-path
    words:
    - path
  - to: 3-grinding-floor
    words:
    - door
    needs:
    - opened-2-3 | visited:3-grinding-floor
    otherwise: The door is locked, and doesn't give.
- id: 3-grinding-floor
  name: Grinding Floor
  text: Two great stones stand idle under a coat of grey flour. The boards sag in the middle of the room.
  notes: 'Two great stones stand idle under a coat of grey flour. The boards sag in the middle of the room.

    Anyone who walks across the floor must make a DC 12 Dexterity saving throw or take 3 (1d6) bludgeoning damage. Hugging
    the wall avoids the danger. A successful DC 10 Wisdom (Perception) check reveals fresh boot prints in the flour. A hatch
    leads to area 4, and a ladder leads to area 5. For the ledger, see area 1.'
  page: 1
  actions:
  - id: 3-grinding-floor.trap.remedy
    needs:
    - not safe-3-grinding-floor
    - not tried:3-grinding-floor.trap0
    - not tried:3-grinding-floor.trap1
    outcome:
      say: You hug the wall. It should see you safely through.
      tag:
      - safe-3-grinding-floor
    label: hug the wall
    intents:
    - other
    - use
    words:
    - keep to
    - stick to
    - stay close
    - along
    suggest_if:
    - clue:rumour-2
  key: '3'
  exits:
  - to: 2-mill-yard
  - to: 4-wheel-pit
    words:
    - hatch
    crossing:
      id: 3-grinding-floor.trap0
      needs:
      - not tried:3-grinding-floor.trap0
      - not tried:3-grinding-floor.trap1
      - not safe-3-grinding-floor
      check:
        skills:
        - dexterity
        dc: 12
        save: true
        printed: Anyone who walks across the floor must make a DC 12 Dexterity saving throw or take 3 (1d6) bludgeoning damage.
      outcome:
        say: You go on, and get past the floor unharmed, though only just.
      failure:
        say: You go on, and the floor makes you pay for it.
        harm: 1d6
        harm_type: bludgeoning
  - to: 5-sack-loft
    words:
    - ladder
    crossing:
      id: 3-grinding-floor.trap1
      needs:
      - not tried:3-grinding-floor.trap0
      - not tried:3-grinding-floor.trap1
      - not safe-3-grinding-floor
      check:
        skills:
        - dexterity
        dc: 12
        save: true
        printed: Anyone who walks across the floor must make a DC 12 Dexterity saving throw or take 3 (1d6) bludgeoning damage.
      outcome:
        say: You go on, and get past the floor unharmed, though only just.
      failure:
        say: You go on, and the floor makes you pay for it.
        harm: 1d6
        harm_type: bludgeoning
  checks:
  - skills:
    - dexterity
    dc: 12
    save: true
    printed: Anyone who walks across the floor must make a DC 12 Dexterity saving throw or take 3 (1d6) bludgeoning damage.
  - skills:
    - perception
    dc: 10
    printed: A successful DC 10 Wisdom (Perception) check reveals fresh boot prints in the flour.
- id: 4-wheel-pit
  name: Wheel Pit
  text: Black water slides under the stopped wheel. Everything here is slick with green slime.
  notes: 'Black water slides under the stopped wheel. Everything here is slick with green slime.

    Wat Tolley is chained to the axle. A niche holds 30 gp and a potion of healing. Once freed, Wat explains that he was paid
    to look the other way.'
  page: 1
  actions:
  - id: 4-wheel-pit.search
    outcome:
      say: A niche holds 30 gp and a potion of healing.
      gain:
      - 4-wheel-pit.loot-potion-of-healing
      - 4-wheel-pit.loot-purse-of-30-gp
    label: search around
    intents:
    - search
    words:
    - bodies
    - loot
    - treasure
    - valuables
    - secret door
    - walls
    - traps
  key: '4'
  exits:
  - to: 3-grinding-floor
    words:
    - hatch
- id: 5-sack-loft
  name: Sack Loft
  text: Sacks are heaped to the rafters, around a table that is covered with other people's silver.
  notes: 'Sacks are heaped to the rafters, around a table that is covered with other people''s silver.

    Korrin, a veteran, and six bandits count the takings here.'
  page: 2
  key: '5'
  exits:
  - to: 3-grinding-floor
    words:
    - ladder
things:
- id: 1-weir-path.the-overturned-cart
  name: overturned cart
  page: 1
  at: 1-weir-path
- id: 1-weir-path.the-wheel
  name: wheel
  page: 1
  at: 1-weir-path
- id: 4-wheel-pit.the-stopped-wheel
  name: stopped wheel
  page: 1
  at: 4-wheel-pit
- id: 4-wheel-pit.loot-potion-of-healing
  name: potion of healing
  notes: A niche holds 30 gp and a potion of healing.
  page: 1
  at: 4-wheel-pit
  hidden: true
  portable: true
  heals: 2d4+2
- id: 4-wheel-pit.loot-purse-of-30-gp
  name: purse of 30 gp
  notes: A niche holds 30 gp and a potion of healing.
  page: 1
  at: 4-wheel-pit
  hidden: true
  portable: true
  coins: 30.0
- id: 5-sack-loft.the-sacks
  name: sacks
  page: 2
  at: 5-sack-loft
- id: 5-sack-loft.the-table
  name: table
  page: 2
  at: 5-sack-loft
people:
- id: person-1-mayor-edda-prowse
  name: Mayor Edda Prowse
  aliases:
  - Edda
  - Prowse
  notes: She is honest and tired.
  page: 1
  actions:
  - id: person-1-mayor-edda-prowse.pay
    outcome:
      say: Mayor Edda Prowse will talk about payment when the job is done, and not before.
    label: ask Mayor Edda Prowse about payment
    words:
    - pay
    - reward
    - bounty
    - fee
    - money
    - gold
    - how much
    suggest: false
  - id: person-1-mayor-edda-prowse.rumour-1
    outcome:
      say: 'This is how Mayor Prowse tells it: Lights have been seen in the mill on moonless nights.'
      learn:
      - rumour-1
    label: ask Mayor Prowse for news
    words:
    - what do you know
    - news
    - rumours
    - rumors
    - gossip
    - heard
    - else
    - more
    - light
    - seen
    - mill
    - moonless
    - night
  at: tansy-cross
  greeting:
    say: Mayor Edda Prowse looks you up and down, and seems to decide that you will do. The job is to get the mill turning
      again. You may ask what you like first.
- id: person-local
  name: a local
  aliases:
  - villager
  - locals
  - townsfolk
  - people
  actions:
  - id: person-local.rumour-2
    outcome:
      say: 'You hear this from the local: A pedlar swears that hugging the wall is the only way over the rotten floor.'
      learn:
      - rumour-2
    label: ask the local for news
    words:
    - what do you know
    - news
    - rumours
    - rumors
    - gossip
    - heard
    - else
    - more
    - pedlar
    - swear
    - hug
    - wall
    - only
    - way
    - rotten
    - floor
  at: tansy-cross
  here: A local has stopped work to watch you arrive, and is plainly bursting to talk.
  greeting:
    say: The local needs no encouragement. Everyone here has a story about this business.
- id: person-3-wat-tolley
  name: Wat Tolley
  shown: a captive
  aliases:
  - prisoner
  - man
  - woman
  notes: The miller, who kept quiet for too long.
  page: 1
  actions:
  - id: person-3-wat-tolley.freed
    needs:
    - clear:4-wheel-pit
    outcome:
      say: It takes some doing, but you get the captive free. This is Wat Tolley.
      name:
      - person-3-wat-tolley
    label: free the captive
    intents:
    - talk
    - other
    words:
    - rescue
    - release
    - untie
    - help
    - save
    - unchain
    - get out
    - pull out
    - haul
    - let go
    otherwise: Not while the captive is guarded.
  - id: person-3-wat-tolley.arrested
    needs:
    - done:person-3-wat-tolley.freed
    outcome:
      say: Wat Tolley doesn't argue, and will still be here when you have finished with the rest.
    label: arrest Wat Tolley
    words:
    - arrest
    - justice
    - surrender
    - come with me
    - prison
    suggest: false
  - id: 4-wheel-pit.do1
    needs:
    - named:person-3-wat-tolley
    outcome:
      say: Wat explains that he was paid to look the other way.
      learn:
      - 4-wheel-pit.do1.clue
    label: ask Wat Tolley what happened
    words:
    - question
    - interrogate
    - leader
    - boss
    - sent
    - work
    - story
    - happened
    - hideout
    - doing
    - paid
    - look
    - other
    - way
  at: 4-wheel-pit
  here: Someone is being held here, and looks up as you come in.
  greeting:
    say: The captive looks at you with more doubt than hope.
creatures:
- id: 1-weir-path.wolf
  name: wolf
  aliases:
  - wolf
  notes: Five wolves lurk in the nettles.
  page: 1
  at: 1-weir-path
  kind: wolf
  plural: wolves
  count: 5
  sheet:
    type: beast
    challenge: 1/4
    xp: 50
    max_hp: 11
    armour: 12
    speed: 40
    scores:
      strength: 14
      dexterity: 15
      constitution: 12
      intelligence: 3
      wisdom: 12
      charisma: 6
    skills:
      perception: 5
      stealth: 4
      initiative: 2
    traits:
    - darkvision
    - pack_tactics
    weapons:
    - name: bite
      damage: 1d6+2
      attack: 4
      type: piercing
      inflicts:
      - condition: prone
    speaks: false
  stance: lurking
- id: 2-mill-yard.goblin
  name: goblin
  aliases:
  - goblin
  notes: Three goblins are asleep by the wall.
  page: 1
  at: 2-mill-yard
  kind: goblin
  plural: goblins
  count: 3
  sheet:
    type: fey
    size: small
    challenge: 1/4
    xp: 50
    max_hp: 10
    armour: 15
    scores:
      strength: 8
      dexterity: 15
      constitution: 10
      intelligence: 10
      wisdom: 8
      charisma: 8
    skills:
      stealth: 6
      initiative: 2
    traits:
    - darkvision
    - nimble_escape
    weapons:
    - name: scimitar
      damage: 1d6+2
      attack: 4
      type: slashing
    - name: shortbow
      damage: 1d6+2
      attack: 4
      ranged: true
      range: 80
      long_range: 320
      type: piercing
  stance: unaware
- id: 5-sack-loft.veteran
  name: Korrin
  shown: veteran
  aliases:
  - veteran
  - Korrin
  notes: Korrin, a veteran, and six bandits count the takings here.
  page: 2
  at: 5-sack-loft
  kind: veteran
  plural: veterans
  sheet:
    challenge: '3'
    xp: 700
    max_hp: 65
    armour: 17
    attacks: 2
    scores:
      strength: 16
      dexterity: 13
      constitution: 14
      intelligence: 10
      wisdom: 11
      charisma: 10
    skills:
      athletics: 5
      perception: 2
      initiative: 3
    traits:
    - parry
    weapons:
    - name: greatsword
      damage: 2d6+3
      attack: 5
      type: slashing
    - name: heavy crossbow
      damage: 2d10+1
      attack: 3
      ranged: true
      range: 100
      long_range: 400
      type: piercing
  stance: wary
  leader: true
- id: 5-sack-loft.bandit
  name: bandit
  aliases:
  - bandit
  notes: Korrin, a veteran, and six bandits count the takings here.
  page: 2
  at: 5-sack-loft
  kind: bandit
  plural: bandits
  count: 6
  sheet:
    challenge: 1/8
    xp: 25
    max_hp: 11
    armour: 12
    scores:
      strength: 11
      dexterity: 12
      constitution: 12
      intelligence: 10
      wisdom: 10
      charisma: 10
    skills:
      initiative: 1
    weapons:
    - name: scimitar
      damage: 1d6+1
      attack: 3
      type: slashing
    - name: light crossbow
      damage: 1d8+1
      attack: 3
      ranged: true
      range: 80
      long_range: 320
      type: piercing
  stance: wary
clues:
- id: rumour-1
  title: Lights have been seen in the mill on moonless nights
  text: Lights have been seen in the mill on moonless nights.
  page: 1
- id: rumour-2
  title: A pedlar swears that hugging the wall is the only way over the rotten floor
  text: A pedlar swears that hugging the wall is the only way over the rotten floor.
  page: 1
- id: 4-wheel-pit.do1.clue
  title: Wat explains that he was paid to look the other way
  text: Wat explains that he was paid to look the other way.
  page: 1
triggers:
- id: judgement
  needs:
  - beaten:5-sack-loft.veteran
  - named:person-3-wat-tolley
  outcome:
    say: That leaves Wat Tolley, and what is to be done. Wat Tolley expects punishment from his neighbours.
    ask:
    - label: Take Wat Tolley back to face justice
      words:
      - arrest
      - prison
      - trial
      - jail
      outcome:
        end: justice
    - label: Let Wat Tolley go free
      words:
      - spare
      - release
      - forgive
      - mercy
      outcome:
        end: mercy
endings:
- id: justice
  name: Justice
  won: true
  text: 'Wat Tolley walks back with you, and makes no attempt to run. Others will do the judging, but you tell them all that
    you saw, the good with the bad.

    Korrin will trouble nobody again. You take the road back, and the news runs ahead of you.'
- id: mercy
  name: Mercy
  won: true
  text: 'You look the other way for a while, and when you look back Wat Tolley is gone. Not everyone will thank you for it.
    You find that you can live with that.

    Korrin will trouble nobody again. You take the road back, and the news runs ahead of you.'
warnings:
- Some ways between places are not in the text, and were inferred from the order of the book.
