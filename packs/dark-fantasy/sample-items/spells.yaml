folder: Spells
color: "#553273"
entries:
  - name: Fireball
    item: darkFantasySkill
    icon: fireball
    description: A coal, breathed on and thrown, opens into a ball of flame. It does not know friend from foe.
    tags: [unlisted]
    type: mystic
    variety: basic
    hours: 600
    parts: ["use: 4d6 fire damage unless fire save 12", range 90 ft, burst 15 ft, 2 uses/day]
  - name: Witch Bolt
    item: darkFantasySkill
    icon: bolt-spell-cast
    description: A thin blue spark from the fingertip. The hand is numb for a while after.
    tags: [unlisted]
    type: mystic
    variety: basic
    hours: 300
    parts: ["use: 2d4 lightning damage unless magic save 11", range 60 ft, recharge 4+]
  - name: Leech Life
    item: darkFantasySkill
    icon: life-tap
    description: You draw another's warmth into your own wounds.
    tags: [unlisted]
    type: mystic
    variety: basic
    hours: 500
    parts: ["use: 2d6 necromancy damage unless magic save 12", "you: heal 1d6", range 15 ft, 2 uses/day]
  - name: Grasp of the Grave
    item: darkFantasySkill
    icon: grasping-claws
    description: Cold hands reach out of the earth, and drag at every ankle.
    tags: [unlisted]
    type: mystic
    variety: basic
    hours: 400
    parts: ["use: immobilized 2 turns unless paralysis save 12", range 60 ft, burst 10 ft, 1 use/day]
  - name: Evil Eye
    item: darkFantasySkill
    icon: evil-eyes
    description: One long look, and nothing goes right for its victim.
    tags: [unlisted]
    type: mystic
    variety: basic
    hours: 200
    parts: ["use: -2 to rolls 3 turns unless mental save 12", range 30 ft, 1 use/fight]
  - name: Close Wounds
    item: darkFantasySkill
    icon: healing
    description: You stitch a wound with a muttered rhyme, on yourself or on someone beside you.
    tags: [unlisted]
    type: mystic
    variety: basic
    hours: 400
    parts: ["target: heal 1d8", 3 uses/day]
  # An attack, since only an attack's area can be a cone or a line.
  - name: Breath of Winter
    item: darkFantasyWeapon
    icon: icicles-aura
    description: You breathe out a cone of killing frost. It is listed among your attacks.
    tags: [unlisted]
    kind: natural
    damage: 3d6
    damageType: cold
    addsStrength: false
    area: { shape: cone, feet: 20, save: cold, target: 12 }
    parts: ["hit: slowed 1 turn", 2 uses/day]
