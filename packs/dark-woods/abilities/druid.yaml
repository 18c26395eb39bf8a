folder: Druid
color: "#3d5a24"
entries:
  - line: herbalism (expertise)
    icon: herbs-bundle
    description: Worth +5 in an event that needs simple medicine, such as dressing a wound.
  - line: one with nature (effect; use spells at full Pwr while disarmed)
    icon: holy-oak
    description: You have outgrown herbs and totems. Your spells work at full Power while you are disarmed.
  - line: "shillelagh 1 (1 use/rank; melee vs Agi; reach; +2 Crd; +½ Pwr; hit: stunned 1 turn)"
    icon: wood-club
    description: The strength of the forest runs through a plain length of wood for one blow.
  - line: speak with animals and plants (expertise)
    icon: bird-twitter
    description: Worth +5 in an event about beasts, growing things or wild places.
  - line: thorns 1 (1 use/rank; thorns grow 1 meter thick and 3 meters tall, in a 15 meter long path on the ground within 15 meters; target each creature the thorns touch; ranged attack vs agility)
    icon: thorny-vine
    description: >-
      The hedge needs soil, stands for a minute and regrows at once if cut. It is difficult terrain, and
      blocks sight though not attacks. Whoever enters it takes the attack's damage.
  - line: "vine 1 (1 use/rank; melee vs Str; -½ Pwr; hit: grabbed permanently)"
    icon: vine-whip
    description: A creeper binds the target until it is released. You decide whether it does damage too.
  - line: "wild transformation (action; AP varies; you: change form)"
    icon: werewolf
    description: >-
      Become an animal, a plant or an elemental with its own attributes, abilities and Hit Points, or change
      back. Each form costs half its price as a fighting companion, the first time in an adventure. At 0 Hit
      Points you revert, and that form must be paid for again.
  - line: wisdom of the ancients (expertise)
    icon: rune-stone
    description: Worth +5 in an event about the past, elementals or the fey.
