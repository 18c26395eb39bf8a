folder: Animals
color: "#4d3d22"
entries:
  - name: Shark, Great White
    icon: shark-jaws
    color: "#1f4560"
    description: It rises from deep water, takes one enormous bite and sinks out of reach.
    kind: animal
    role: brute
    habitats: [water]
    size: huge
    speed: fast
    mind: animal
    adjust: { perception: 4, strength: -2, toughness: -22, power: -3 }
    abilities:
      - "dive 5 (1 use/rank; free action; environment: diving; you: defending 1 turn)"
      - "rip apart 2 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - rows of razor sharp teeth (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Shark, Tiger
    icon: shark-fin
    color: "#1f4560"
    description: A striped scavenger of warm shallows that will try eating anything once.
    kind: animal
    role: brute
    habitats: [water]
    size: large
    speed: fast
    mind: animal
    adjust: { agility: -1, perception: 3, strength: 1, toughness: 4, power: 2 }
    abilities:
      - "rip apart 2 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - rows of razor sharp teeth (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Snake, Constrictor
    icon: snake
    description: A long, patient snake that kills by tightening.
    kind: animal
    role: controller
    habitats: [jungle, swamp]
    size: medium
    speed: slow
    mind: animal
    adjust: { agility: 1, perception: 2, strength: 5, coordination: 2, toughness: 2 }
    abilities:
      - "crush 3 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - long powerful body (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Snake, Venomous
    icon: rattlesnake
    description: Easy to step on, and one bite can decide the fight that follows.
    kind: animal
    role: ambusher
    habitats: [desert, jungle, swamp]
    size: small
    speed: medium
    mind: animal
    adjust: { agility: 1, perception: 2, strength: -4, coordination: 3, toughness: -4, power: 1 }
    abilities:
      - small (effect; medium sized objects provide cover)
      - "survival (expertise: survival)"
      - "venom 3 (1 use/rank; melee vs Agi; +2 Crd; -½ Pwr; hit: stunned permanently)"
      - wicked fangs (effect; cannot be disarmed)

  - name: Tiger
    icon: tiger-head
    description: The largest of cats hunts alone, and is seldom seen before it springs.
    kind: animal
    role: ambusher
    habitats: [forest, jungle]
    size: large
    speed: fast
    mind: smart animal
    adjust: { agility: 1, perception: 3, strength: 1, coordination: 1, toughness: -2, power: 1 }
    abilities:
      - ambush (while evading; melee vs Per; double Pwr)
      - sharp claws and teeth (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Wasp Swarm
    icon: wasp-sting
    description: A whole nest in a fury, too small to hit and too many to dodge.
    kind: animal
    role: skirmisher
    habitats: [forest, jungle, swamp]
    size: small
    speed: fast
    mind: animal
    adjust: { agility: 1, strength: -5, coordination: 2, toughness: -1, power: 1 }
    abilities:
      - "survival (expertise: survival)"
      - "flight 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "swarm (action; while grabbed; you: not grabbed)"
      - tiny (effect; cover behind small objects)
      - venomous stingers (effect; cannot be disarmed)

  - name: Whale, Orca
    icon: whale-tail
    color: "#1f4560"
    description: It hunts in packs with something like human cunning, yet is usually kind to people.
    kind: animal
    role: brute
    habitats: [arctic, water]
    size: huge
    speed: fast
    mind: gifted animal
    adjust: { agility: 1, strength: 1, toughness: 10, power: 1 }
    abilities:
      - potent bite (effect; cannot be disarmed)
      - "rip apart 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "survival (expertise: survival)"

  - name: Whale, Sperm
    icon: sperm-whale
    color: "#1f4560"
    description: A deep diver as long as a ship, and well able to sink one.
    kind: animal
    role: brute
    habitats: [arctic, water]
    size: gargantuan
    speed: medium
    mind: talented animal
    adjust: { agility: -1, strength: -1, coordination: -1, toughness: -10, power: -3 }
    abilities:
      - ram (effect; cannot be disarmed)
      - "survival (expertise: survival)"
      - "tail slap 2 (target each enemy you can reach; melee vs Str; -½ Pwr; hit: prone 1 turn)"

  - name: Wolf
    icon: wolf-head
    description: A tireless hunter that harries its prey for the rest of the pack.
    kind: animal
    role: skirmisher
    habitats: [arctic, forest, mountains, plains]
    size: medium
    speed: fast
    mind: clever animal
    adjust: { strength: -1, toughness: -5 }
    abilities:
      - bone crushing bite (effect; cannot be disarmed)
      - "interference (melee vs Per; target and 2 other targets: distracted 1 turn)"
      - "survival (expertise: survival)"

  - name: Wolverine
    icon: wolverine-claws
    description: A dog-sized bundle of spite that drives bears off their kills.
    kind: animal
    role: brute
    habitats: [arctic, forest]
    size: small
    speed: medium
    mind: smart animal
    adjust: { agility: 1, perception: 1, strength: 3, coordination: 2, toughness: 4, power: 3 }
    abilities:
      - ferocious claws and teeth (effect; cannot be disarmed)
      - survival (expertise)
