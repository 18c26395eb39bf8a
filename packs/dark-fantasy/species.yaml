label: Species
kind: species
color: "#3f5a36"
entries:
  - name: Dwarf
    icon: dwarf-face
    description: >-
      Short, solid and long-lived. A Dwarf has 1D8 hit points, resists 20% of smashing damage, and saves
      at +3 against crushing, +2 against petrification and +1 against fire and cold. Dwarves see in the
      dark, and may retest when they would lose their way, except at sea or on a long journey.
    kin: dwarf
    dice:
      {
        appearance: 3d6,
        personality: 3d6-2,
        grace: 2d8+1,
        knowledge: 3d6,
        wits: 3d6,
        willpower: 3d6+2,
        agility: 2d6+4,
        stamina: 3d8+1,
        strength: 3d6+2,
        awareness: 3d6,
        speed: 2d6,
        commonSense: 3d6+2,
      }
    averages:
      {
        appearance: 9,
        personality: 8,
        grace: 10,
        knowledge: 10,
        wits: 10,
        willpower: 12,
        agility: 11,
        stamina: 14,
        strength: 12,
        awareness: 10,
        speed: 7,
        commonSense: 11,
      }
    adds: { smashingResistance: 20, crushingSave: 3, petrificationSave: 2, fireSave: 1, coldSave: 1 }
    bonuses:
      - { stat: hitPoints, dice: 1d8 }
      - {
          stat: retest,
          value: 1,
          when: Keeping from getting lost nearby,
          on: [Land Navigation, awareness, knowledge, commonSense],
        }
  - name: Elf
    icon: woman-elf-face
    description: >-
      A pale, slender immortal with eyes like gems. An Elf has 1D4 hit points, resists 50% of necromancy,
      never scars, and saves at +3 against mental control, disease, fire and cold and +2 against poison.
      Balance keeps pace with the Elf's level, and a long life brings three skills from each of two lists.
      Backgrounds of other ancestry may be passed over.
    kin: elf
    dice:
      {
        appearance: 2d8+8,
        personality: 2d6,
        grace: 4d6,
        knowledge: 3d6+2,
        wits: 2d10,
        willpower: 3d6-1,
        agility: 4d6,
        stamina: 3d6-1,
        strength: 3d6,
        awareness: 4d6,
        speed: 4d8,
        commonSense: 2d8,
      }
    averages:
      {
        appearance: 17,
        personality: 7,
        grace: 14,
        knowledge: 13,
        wits: 11,
        willpower: 9,
        agility: 14,
        stamina: 9,
        strength: 10,
        awareness: 14,
        speed: 18,
        commonSense: 9,
      }
    adds: { necromancyResistance: 50, mentalSave: 3, diseaseSave: 3, fireSave: 3, coldSave: 3, poisonSave: 2 }
    bonuses:
      - { stat: hitPoints, dice: 1d4 }
    gives: [Fae Blood, Gleam, Way with Animals, Balance]
    grants:
      - { of: ["#elfSkills"], count: "2" }
    levels:
      2:
        grants:
          - { kind: raise, of: [Balance], isAll: true, every: 1 }
  - name: Giant
    icon: giant
    description: >-
      Eight feet of muscle, born of Human stock and bound to no nation. A Giant has 1D12 hit points, +1
      life point, +2 to all saves, a base armour class of 9 and +2 punch damage. Giants heal twice as
      fast, use either hand, see in dim light and learn martial skills at +10%. They start with half funds
      and no high birth, and speak Northern, Gobbley or Dwarven.
    kin: human
    dice:
      {
        appearance: 3d6-2,
        personality: 3d6,
        grace: 2d6,
        knowledge: 3d6+3,
        wits: 3d6+2,
        willpower: 3d6+1,
        agility: 4d6,
        stamina: 4d6+1,
        strength: 4d6+2,
        awareness: 3d6+1,
        speed: 4d6+2,
        commonSense: 3d6-2,
      }
    averages:
      {
        appearance: 8,
        personality: 9,
        grace: 7,
        knowledge: 13,
        wits: 12,
        willpower: 11,
        agility: 13,
        stamina: 14,
        strength: 15,
        awareness: 11,
        speed: 15,
        commonSense: 8,
      }
    adds:
      {
        lifePoints: 1,
        saves: 2,
        baseArmour: 4,
        punchDamage: 2,
        doubleHealing: 1,
        ambidextrous: 1,
        halfFunds: 1,
      }
    bonuses:
      - { stat: hitPoints, dice: 1d12 }
      - { stat: chanceToLearn, value: 10, on: ["#martial"] }
    gives: [Tough, Tough]
    grants:
      - { of: [Berserker], isOptional: true }
      - { of: [Bilingual], chance: 40 }
    excludes: [Aristocracy, Nobility]
  - name: Human
    icon: person
    description: >-
      Adaptable, quarrelsome and a little psychic. A Human has 1D6 hit points, +1 to all saves and +10% to
      learn martial skills, and takes an extra technical skill, an extra social skill and one focus. A
      homeland may be rolled.
    kin: human
    dice:
      {
        appearance: 3d6,
        personality: 3d6,
        grace: 3d6,
        knowledge: 3d6,
        wits: 3d6,
        willpower: 3d6,
        agility: 3d6,
        stamina: 3d6,
        strength: 3d6,
        awareness: 3d6,
        speed: 3d6,
        commonSense: 3d6,
      }
    averages:
      {
        appearance: 10,
        personality: 10,
        grace: 10,
        knowledge: 10,
        wits: 10,
        willpower: 10,
        agility: 10,
        stamina: 10,
        strength: 10,
        awareness: 10,
        speed: 10,
        commonSense: 10,
      }
    adds: { saves: 1 }
    bonuses:
      - { stat: hitPoints, dice: 1d6 }
      - { stat: chanceToLearn, value: 10, on: ["#martial"] }
    grants:
      - { of: ["#skill #technical"] }
      - { of: ["#skill #social"] }
      - { of: ["#focus"] }
      - { kind: table, of: [Human Nationality], isOptional: true }
  - name: Troll
    icon: troll
    description: >-
      A wanderer who will eat nearly anything, and looks like no other Troll. A Troll has 2D8 hit points
      and saves at +2 against poison, or +4 if it was swallowed. Roll once for size and four times for
      features, and pick three traits. A sub-type may be rolled.
    kin: troll
    dice:
      {
        appearance: 2d8,
        personality: 3d4,
        grace: 2d6+1,
        knowledge: 2d8-1,
        wits: 3d6,
        willpower: 3d6,
        agility: 2d10-1,
        stamina: 3d6,
        strength: 3d8+3,
        awareness: 3d6+3,
        speed: 3d6-2,
        commonSense: 2d8+1,
      }
    averages:
      {
        appearance: 9,
        personality: 7,
        grace: 8,
        knowledge: 8,
        wits: 10,
        willpower: 11,
        agility: 10,
        stamina: 13,
        strength: 15,
        awareness: 13,
        speed: 8,
        commonSense: 10,
      }
    adds: { poisonSave: 2 }
    bonuses:
      - { stat: hitPoints, dice: 2d8 }
      - { stat: saves, value: 2, when: The poison was swallowed, on: [poisonSave] }
    gives: [Unsanitary, Distinctive, Heightened Smell]
    grants:
      - { kind: table, of: [Troll Size] }
      - { kind: table, of: [Troll Features & Abilities], count: "4" }
      - {
          of:
            [
              Bad-tasting,
              Booming Voice,
              Distinctive,
              Fierce,
              "#trait Grounded",
              Healthy,
              Heightened Hearing,
              Heightened Smell,
              Heightened taste,
              Natural Warrior,
              Remorseless,
              Stupidly Brave,
              Tough,
            ],
          count: "3",
        }
      - { kind: table, of: [Troll Sub-type], isOptional: true }
