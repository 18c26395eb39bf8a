folder: Animals
color: "#4d3d22"
entries:
  - name: Elephant, Tamed
    icon: elephant-head
    description: Trained to haul timber or break a battle line, and mindful of who has treated it well.
    kind: animal
    role: brute
    habitats: [jungle, settlement]
    size: huge
    speed: medium
    mind: talented animal
    adjust: { agility: -1, coordination: -1, toughness: -4, power: -2 }
    abilities:
      - "plow (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"
      - "survival (expertise: survival)"
      - tusks and stomping (effect; cannot be disarmed)

  - name: Elephant, Wild
    icon: elephant
    description: It gives one warning, ears spread, before it flattens whatever is in the way.
    kind: animal
    role: brute
    habitats: [jungle, plains]
    size: huge
    speed: medium
    mind: talented animal
    adjust: { strength: 1, toughness: 6 }
    abilities:
      - "plow (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"
      - "survival (expertise: survival)"
      - tusks and stomping (effect; cannot be disarmed)

  - name: Elk
    icon: stag-head
    description: A great antlered stag that will charge anything in the rutting season.
    kind: animal
    role: brute
    habitats: [arctic, forest]
    size: large
    speed: fast
    mind: animal
    adjust: { agility: 1, perception: 3, coordination: -1, toughness: -3, power: -1 }
    abilities:
      - "charge 2 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "survival (expertise: survival)"

  - name: Giraffe
    icon: camel-head
    description: It sees trouble coming from above the treetops, and can kill a lion with one kick.
    kind: animal
    role: bystander
    habitats: [plains]
    size: huge
    speed: fast
    mind: animal
    adjust: { agility: -1, perception: 5, strength: -4, coordination: -1, toughness: -30, power: -7 }
    abilities:
      - long legs and neck (effect; cannot be disarmed)
      - "survival (expertise: survival)"
      - "whipping kicks and headbutts (reach, melee vs Agi; +2 Crd; you: rushed 1 turn)"

  - name: Goat
    icon: goat
    description: It climbs anything, eats anything and butts whoever objects.
    kind: animal
    role: bystander
    habitats: [mountains, settlement]
    size: medium
    speed: medium
    mind: smart animal
    adjust: { agility: 2, strength: -3, toughness: -5, power: -2 }
    abilities:
      - "charge 1 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "survival (expertise: survival)"

  - name: Gorilla
    icon: gorilla
    description: A peaceable giant among apes until its family is threatened.
    kind: animal
    role: brute
    habitats: [jungle]
    size: medium
    speed: medium
    mind: talented animal
    adjust: { agility: 1, strength: 7, coordination: 1, toughness: 12, power: 3 }
    abilities:
      - "climb (effect; environment: climbing; while defending; any attack; +5 Crd)"
      - fists the size of your head (effect; cannot be disarmed)
      - "rip arm out of socket 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "survival (expertise: survival)"

  - name: Hippopotamus
    icon: capybara
    color: "#1f4560"
    description: It looks sleepy, holds its stretch of river against all comers, and bites boats in half.
    kind: animal
    role: brute
    habitats: [swamp, water]
    size: huge
    speed: medium
    mind: animal
    adjust: { agility: -1, perception: 1, strength: -2, toughness: -14, power: -3 }
    abilities:
      - "dive 1 (1 use/rank; free action; environment: diving; you: defending 1 turn)"
      - "survival (expertise: survival)"

  - name: Horse
    icon: horse-head
    description: A swift mount with room for two and a hard kick.
    kind: animal
    role: bystander
    habitats: [plains, settlement]
    size: large
    speed: faster
    mind: animal
    adjust: { perception: 2, coordination: -4, toughness: -4, power: -2 }
    abilities:
      - powerful kicks (effect; cannot be disarmed)
      - seating 2 (effect; 1 rider/rank; riders have cover if you are healthy)
      - "survival (expertise: survival)"

  - name: Leopard
    icon: feline
    description: A solitary cat that waits on a branch and drops without a sound.
    kind: animal
    role: ambusher
    habitats: [arctic, jungle, mountains]
    size: medium
    speed: faster
    mind: smart animal
    adjust: { agility: -2, perception: 3, strength: 1, coordination: -1, toughness: -2, power: 1 }
    abilities:
      - ambush (while evading; melee vs Per; double Pwr)
      - "climb (effect; environment: climbing; while defending; any attack; +5 Crd)"
      - sharp claws and teeth (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Lion
    icon: lion
    description: It creeps close through long grass while the rest of the pride waits.
    kind: animal
    role: ambusher
    habitats: [desert, plains]
    size: large
    speed: fast
    mind: smart animal
    adjust: { agility: 1, perception: 2, toughness: -5 }
    abilities:
      - ambush (while evading; melee vs Per; double Pwr)
      - sharp claws and teeth (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Monkey
    icon: banana-peeled
    description: A nimble little thief, up a tree with your purse before you miss it.
    kind: animal
    role: skirmisher
    habitats: [jungle]
    size: small
    speed: fast
    mind: clever animal
    adjust: { perception: 1, strength: -3, coordination: -1, toughness: -3 }
    abilities:
      - "climb (effect; environment: climbing; while defending; any attack; +5 Crd)"
      - primal ferocity (effect; cannot be disarmed)
      - small (effect; medium sized objects provide cover)
      - "survival (expertise: survival)"

  - name: Ostrich
    icon: ostrich
    description: A flightless bird that outruns horses and kicks like one.
    kind: animal
    role: skirmisher
    habitats: [desert, plains]
    size: medium
    speed: faster
    mind: animal
    adjust: { perception: 3, coordination: -4, toughness: 1 }
    abilities:
      - low kicks and beak pecks (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Raccoon
    icon: raccoon-head
    description: A night prowler with fingers fit for any latch.
    kind: animal
    role: bystander
    habitats: [forest, settlement]
    size: small
    speed: medium
    mind: clever animal
    adjust: { agility: 1, perception: 1, strength: -2, toughness: -2 }
    abilities:
      - "climb (effect; environment: climbing; while defending; any attack; +5 Crd)"
      - small (effect; medium sized objects provide cover)
      - "survival (expertise: survival)"

  - name: Raven Swarm
    icon: raven
    description: A black, clamoring flock that goes for the eyes.
    kind: animal
    role: skirmisher
    habitats: [forest, plains, ruins]
    size: small
    speed: fast
    mind: talented animal
    adjust: { strength: -2, coordination: -1, toughness: 2, power: 1 }
    abilities:
      - "flight 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - pecking beaks (effect; cannot be disarmed)
      - small (effect; medium sized objects provide cover)
      - "survival (expertise: survival)"
      - "swarm (action; while grabbed; you: not grabbed)"

  - name: Rat Swarm
    icon: rat
    description: A carpet of teeth pouring out of a cellar or a drain.
    kind: animal
    role: skirmisher
    habitats: [ruins, settlement, swamp, underground]
    size: small
    speed: medium
    mind: smart animal
    adjust: { agility: 2, strength: -3, coordination: 1, toughness: 2, power: 1 }
    abilities:
      - gnawing incisors (effect; cannot be disarmed)
      - nocturnal (effect; no Crd penalty in darkness)
      - "survival (expertise: survival)"
      - "swarm (action; while grabbed; you: not grabbed)"
      - tiny (effect; cover behind small objects)

  - name: Rhinoceros
    icon: rhinoceros-horn
    description: Thick-skinned and short-sighted, it charges first and finds out later.
    kind: animal
    role: brute
    habitats: [plains]
    size: huge
    speed: medium
    mind: animal
    adjust: { agility: 2, perception: -1, strength: -1, toughness: -10, power: -3 }
    abilities:
      - "charge 2 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "survival (expertise: survival)"
