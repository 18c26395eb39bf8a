label: Magic Items
kind: item
color: "#4a2f6b"
entries:
  - name: amulet of protection
    toughness: 10
    isMagic: true
    icon: gem-pendant
    description: Blows have a way of going wide of its wearer.
  - name: shield bracelet
    toughness: 20
    isMagic: true
    icon: magic-shield
    description: An unseen disc of force hangs before the wrist.
  - name: rare magic plate
    toughness: 30
    isMagic: true
    icon: abdominal-armor
    description: A full harness with spells hammered into the steel.
  - name: legendary plate
    toughness: 40
    isMagic: true
    icon: heart-armor
    description: The songs claim that nobody ever fell while wearing it.
  - line: "acid flask 1 (1 use/rank; near area; ranged vs Per; hit: darkness 1 turn)"
    icon: acid-tube
    description: >-
      Those it hits fight half blind, at -2 Coordination. A rank's worth will instead eat through a lock, a
      sword or a like piece of metal.
  - line: cards of fate 7 (1 use/rank; reaction; re-roll a d20)
    icon: card-random
    description: A glimpse of what is coming lets a d20 be rolled again. Each rank is one enchanted trump.
  - line: conjurer's chest (action; the chest appears or disappears in an adjacent space)
    icon: locked-chest
    description: >-
      Turn the key, and a chest big enough for a person stands beside you. Lock it, and it can be neither
      seen nor touched.
  - line: crystal ball 1 (1 use/rank; action; commune with a magical being)
    icon: crystal-ball
    description: Speak with a spirit or another supernatural being, at any distance.
  - line: "dice of destiny 2 (1 use/rank: reaction; re-roll damage)"
    icon: rolling-dices
    description: They know how a blow ought to end, and let its damage be rolled again. Each rank is one die.
  - line: "divining rod 1 (1 use/rank; action; DC 15 event check; success: sense the direction of something)"
    icon: wood-stick
    description: >-
      With arcane lore it always serves to seek water, treasure or working magic close by. The GM may allow
      another expertise, or another quarry.
  - line: djinni ring (1 use; 1 AP/use; action; summon a djinni)
    icon: djinn
    description: >-
      For 1 AP the djinni does its best to grant a wish. For 10 AP instead it intimidates every enemy in one
      encounter, and that is all the fighting it will do. Ask it to harm someone and it hands you a smoking
      censer.
  - line: elemental gem (1 use; action; summon an earth elemental)
    icon: emerald
    description: >-
      The elemental labors one day per AP that you pay. For 10 AP it joins you against a single creature,
      until either of the two is injured.
  - line: "gossamer dust 1 (1 use/rank; environmental; action; target: cover, crawl on walls and ceilings)"
    icon: cobweb
    description: >-
      For up to an hour the target clings to walls and ceilings. That gives cover wherever there is
      something to climb.
  - line: "grasshopper boots (effect; move: jump 20 meters or 10 meters up)"
    icon: cricket
    description: >-
      Replace your move with a bound of 20 meters along or 10 meters up. The leap never leaves you rushed.
  - line: "greek fire 1 (1 use/rank; action: make a wall of fire 3 meters thick and 20 meters long; you: disarmed 1 turn)"
    icon: fire-bottle
    description: >-
      Lay the wall along any unbroken line that you can see, over ground or water, all within 20 meters of
      you. It kindles whatever will burn, and whoever touches it during their turn suffers 2d6 damage as the
      turn ends.
  - line: magic mirror 1 (1 use/rank; action; see the chosen creature)
    icon: mirror-mirror
    description: Name a creature, and the glass shows it and the place where it is.
  - line: magic tinderbox (1 use; 1 AP/use; action; summon an efreeti)
    icon: flint-spark
    description: >-
      For 1 AP the efreeti does its best to grant a wish. For 15 AP instead it slays one creature worth up
      to 180 points. Ask for a killing that you cannot pay for and it hands you a smoking censer.
  - line: mimicry mask (action)
    icon: duality-mask
    description: >-
      Take on the looks of any humanoid that you have seen. You can seem up to half a meter taller or
      shorter, though your true height stays the same.
  - line: mirage paint 1 (1 use/rank)
    icon: paint-brush
    description: Whatever is painted with it looks solid and real.
  - line: pan flute (1 use; action; summon a random fey)
    icon: pan-flute
    description: >-
      A d6 tells who answers: 1 boggart, 2 dryad, 3 goblin, 4 nixie, 5 pixie swarm, 6 satyr. It runs a safe
      errand for 1 AP, joins one encounter for 5 AP, or becomes a fighting companion at the normal price.
  - line: phial of water (1 use; action; summon a water elemental)
    icon: vial
    description: >-
      The elemental performs one task for 1 AP. For 10 AP it joins you against a group of foes, until it is
      injured.
  - line: pulverized pixie wings 1 (1 use/rank; reaction to creature moving or falling; near area; targets can fly for 1 minute)
    icon: fairy-wings
    description: A pinch keeps everyone in the cloud aloft for a minute. They flounder, but nobody falls.
  - line: "serpentine dagger (action; melee vs Agi; automatic success: stunned permanently)"
    icon: curvy-knife
    description: On a natural 18 to 20 its venom stuns the victim for the rest of the fight.
  - line: "seven league boots (effect; move: double speed)"
    icon: boots
    description: >-
      Your move is twice your Agility in meters, and your sprint is four times. Sprinting still leaves you
      rushed.
  - line: smoking censer (1 use; action; summon an elemental assassin)
    icon: incense
    description: >-
      The unseen assassin arrives at full Hit Points. For 1 AP it hunts one creature, however far or long,
      until that creature dies or the assassin drops to 0; another quick job, such as scouting, may cost the
      same. For 5 AP it joins one battle, until it is injured.
  - line: tome of lore (action)
    icon: spell-book
    description: >-
      Look up a creature, place or object to learn one truth about it, not always a useful one. Every reader
      gets the same answer, and a particular thing can be found only by its name.
  - line: "winged boots 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
    icon: wingfoot
    description: >-
      Fly for a turn. You count as defending only where there is room to fly, such as under open sky.
