folder: Animals
color: "#4d3d22"
entries:
  - name: Baboon
    icon: mandrill-head
    description: A loud, long-fanged monkey that raids camps in troops and fights from the rocks.
    kind: animal
    role: skirmisher
    habitats: [jungle, plains]
    size: small
    speed: fast
    mind: clever animal
    adjust: { agility: -1, perception: 1, strength: 1, coordination: -1, toughness: 1, power: 2 }
    abilities:
      - "climb (effect; environment: climbing; while defending; any attack; +5 Crd)"
      - fangs and claws (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Badger
    icon: badger
    description: A stubborn digger that twists about inside its own loose hide, so that nobody keeps hold of it for long.
    kind: animal
    role: brute
    habitats: [forest, plains]
    size: small
    speed: medium
    mind: smart animal
    adjust: { agility: -1, strength: 3, coordination: 1, toughness: 2, power: 1 }
    abilities:
      - "burrow 1 (1 use/rank; free action; environment: burrowing; you: cover, defending and prone 1 turn; move slow)"
      - ferocious claws and teeth (effect; cannot be disarmed)
      - small (effect; medium sized objects provide cover)
      - "survival (expertise: survival)"

  - name: Bat Swarm
    icon: moon-bats
    description: A shrieking cloud from a cave or a belfry, quite at home in the dark.
    kind: animal
    role: skirmisher
    habitats: [forest, ruins, underground]
    size: small
    speed: fast
    mind: animal
    adjust: { perception: 3, strength: -4 }
    abilities:
      - echolocation (effect; no Crd penalty in darkness)
      - "flight 3 (1 use/rank; free action; environmental; you: defending 1 turn)"
      - "survival (expertise: survival)"
      - "swarm (action; while grabbed; you: not grabbed)"
      - tiny (effect; cover behind small objects)

  - name: Bear, Black
    icon: bear-face
    description: A forager that would rather have your supplies than a fight, unless it has cubs.
    kind: animal
    role: brute
    habitats: [forest, mountains]
    size: medium
    speed: medium
    mind: clever animal
    adjust: { agility: 2, strength: 4, toughness: 8, power: 2 }
    abilities:
      - "charge 1 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - claws and teeth (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Bear, Brown
    icon: bear-head
    description: A huge, territorial bear that covers ground much faster than it looks able to.
    kind: animal
    role: brute
    habitats: [arctic, forest, mountains]
    size: large
    speed: medium
    mind: clever animal
    adjust: { agility: 2, strength: 3, toughness: 8, power: 2 }
    abilities:
      - "charge 1 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - claws and teeth (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Boar
    icon: boar
    description: It lies still in the thicket, then comes out tusks first.
    kind: animal
    role: ambusher
    habitats: [forest, swamp]
    size: medium
    speed: medium
    mind: smart animal
    adjust: { agility: 2, strength: 2, coordination: 1, toughness: 5, power: 1 }
    abilities:
      - ambush (while evading; melee vs Per; double Pwr)
      - "survival (expertise: survival)"

  - name: Bovine, Draft Bull
    icon: bull
    description: A ton of muscle bred for the plow. Placid in the yoke, dangerous out of it.
    kind: animal
    role: brute
    habitats: [plains, settlement]
    size: large
    speed: medium
    mind: animal
    adjust: { agility: -1, strength: 4, toughness: 12, power: 1 }
    abilities:
      - "charge 2 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "survival (expertise: survival)"

  - name: Bovine, Milk Cow
    icon: cow
    description: A family's wealth on four legs. It charges only in fright, or for a calf.
    kind: animal
    role: bystander
    habitats: [plains, settlement]
    size: large
    speed: slow
    mind: animal
    adjust: { agility: 2, power: -2 }
    abilities:
      - "charge 1 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "survival (expertise: survival)"

  - name: Camel
    icon: camel
    description: A surly desert mount that outlasts any horse between wells.
    kind: animal
    role: bystander
    habitats: [desert]
    size: large
    speed: fast
    mind: animal
    adjust: { agility: -1, perception: 2, strength: 1, coordination: -2, toughness: 2, power: -1 }
    abilities:
      - seating 1 (effect; 1 rider/rank; riders have cover if you are healthy)
      - "survival (expertise: survival)"

  - name: Chicken
    icon: chicken
    description: Kept for eggs and the pot. It is a threat to nobody, whatever it believes.
    kind: animal
    role: bystander
    habitats: [settlement]
    size: tiny
    speed: medium
    mind: animal
    adjust: { toughness: 1 }
    abilities:
      - flying kicks and beak pecks (effect; cannot be disarmed)
      - small (effect; medium sized objects provide cover)
      - "startled takeoff 1 (1 use/rank; free action; environmental; you: defending 1 turn)"

  - name: Chimpanzee
    icon: monkey
    description: A quick-witted ape, shorter than a man and a good deal stronger.
    kind: animal
    role: skirmisher
    habitats: [jungle]
    size: medium
    speed: medium
    mind: talented animal
    adjust: { agility: 3, strength: 3, coordination: 1, toughness: -2 }
    abilities:
      - "climb (effect; environment: climbing; while defending; any attack; +5 Crd)"
      - dynamic force (effect; cannot be disarmed)
      - "rip arm out of socket 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - "survival (expertise: survival)"

  - name: Crocodile, Freshwater
    icon: reptile-tail
    color: "#1f4560"
    description: A slender river hunter that slips under the surface when threatened.
    kind: animal
    role: ambusher
    habitats: [jungle, swamp, water]
    size: medium
    speed: medium
    mind: animal
    adjust: { agility: -1, perception: 2, strength: 3, coordination: 1, toughness: 6, power: 1 }
    abilities:
      - "dive 2 (1 use/rank; free action; environment: diving; you: defending 1 turn)"
      - "rip apart 2 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - snapping jaws and lashing tail (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Crocodile, Saltwater
    icon: croc-jaws
    color: "#1f4560"
    description: An armored giant of the estuaries that treats anything at the water's edge as food.
    kind: animal
    role: brute
    habitats: [swamp, water]
    size: large
    speed: medium
    mind: animal
    adjust: { agility: -2, perception: 2, strength: 4, coordination: 1, toughness: 16, power: 3 }
    abilities:
      - "rip apart 2 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
      - snapping jaws and lashing tail (effect; cannot be disarmed)
      - "survival (expertise: survival)"

  - name: Deer
    icon: deer
    description: A wary browser that bolts at the snap of a twig.
    kind: animal
    role: bystander
    habitats: [forest, plains]
    size: medium
    speed: faster
    mind: animal
    adjust: { agility: -1, perception: 4, strength: -2, coordination: -4, toughness: -4, power: -1 }
    abilities:
      - "survival (expertise: survival)"

  - name: Dog
    icon: sitting-dog
    description: A loyal guard or hunter, at its best when it has someone to work with.
    kind: animal
    role: skirmisher
    habitats: [settlement]
    size: small
    speed: fast
    mind: clever animal
    adjust: { agility: -1, coordination: -1, power: 1 }
    abilities:
      - desperate bite (effect; cannot be disarmed)
      - flanking 2 (1 use/rank; melee vs Per; while target distracted; +2 Crd; +½ Pwr)
      - "interference (melee vs Per; target and 2 other targets: distracted 1 turn)"
      - "survival (expertise: survival)"

  - name: Dolphin
    icon: dolphin
    color: "#1f4560"
    description: A playful, clever swimmer that drives off sharks by ramming them.
    kind: animal
    role: skirmisher
    habitats: [water]
    size: medium
    speed: faster
    mind: gifted animal
    adjust: { agility: -2, strength: 2, coordination: -3, toughness: 5 }
    abilities:
      - "dive 4 (1 use/rank; free action; environment: diving; you: defending 1 turn)"
      - "ram 2 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
      - "survival (expertise: survival)"

  - name: Donkey
    icon: donkey
    description: A sure-footed pack animal. Do not stand behind it.
    kind: animal
    role: bystander
    habitats: [desert, settlement]
    size: medium
    speed: medium
    mind: smart animal
    adjust: { agility: 1, perception: 1, strength: 3, toughness: 6 }
    abilities:
      - "bucking (melee vs Per; reaction to melee attack against you: second attack)"
      - "survival (expertise: survival)"
