entries:
  - name: Naturalist
    icon: pine-tree
    description: +3 to Survival.
    bonuses:
      - { stat: checks, value: 3, on: [Survival] }
  - name: Never Left Town
    icon: village
    description: You have seen nothing beyond the place of your birth.
    tags: [default]
  - name: Never Seen Combat
    icon: dove
    description: Your first real fight is at -6 initiative, -4 attack and -2 damage.
    tags: [default]
    adds: { neverSeenCombat: 1 }
  - name: Nobility
    icon: crown
    description: Your starting funds are doubled, and you bear a noble title. Agree on which with the GM.
    adds: { doubleFunds: 1 }
  - name: Orphan
    icon: tombstone
    description: You grew up without your parents.
  - name: Outcast
    icon: exit-door
    description: Your own people have turned you out.
  - name: Patron
    icon: throne-king
    description: Someone of means takes an interest in you.
  - name: Physically Abusive Upbringing
    icon: broken-bone
    description: "A cruel childhood hardened you: +1D8 hit points."
    bonuses:
      - { stat: hitPoints, dice: 1d8 }
  - name: Portents
    icon: comet-spark
    description: Omens have marked your life.
  - name: Resources
    icon: money-stack
    description: You have an income of 2D12 silver a month.
    grants:
      - { kind: income, count: 2d12 }
  - name: Rock Troll
    icon: rock
    description: "The most sociable kind of Troll: +2 Personality."
    tags: [speciesOnly]
    requires: ["#species Troll"]
    adds: { personality: 2 }
  - name: Roughhousing
    icon: punch
    description: Rough play gave you +1D4 hit points.
    bonuses:
      - { stat: hitPoints, dice: 1d4 }
  - name: Serf
    icon: manacles
    description: You were born bound to a lord's land.
  - name: Sickly Childhood
    icon: thermometer-hot
    description: Early illness costs you 1 Strength, 2 Stamina and 2 on every save.
    adds: { strength: -1, stamina: -2, saves: -2 }
  - name: Strong Religious Upbringing
    icon: holy-symbol
    description: >-
      A devout home left you one thing: a blessing, a conscience, scars, a head for drink or a mentor.
    grants:
      - {
          of:
            [
              "#background Blessing",
              Conscience,
              Physically Abusive Upbringing,
              Resistance to Alcohol,
              Mentor,
            ],
        }
  - name: Taught by a True Weapons Master
    icon: sword-brandish
    description: A great teacher gave you +2 to attack and damage.
    adds: { attack: 2, damage: 2 }
  - name: Tragic Event
    icon: broken-heart
    description: Something terrible befell you. Agree on it with the GM.
  - name: Travelling Childhood
    icon: old-wagon
    description: Cultures and languages take you half as long to learn.
    bonuses:
      - { stat: halfStudyTime, value: 1, on: ["#culture", "#language"] }
    replaces: [Never Left Town]
  - name: Trollblood
    icon: troll
    description: >-
      A Troll ancestor gives you +2 Strength, -3 Appearance, the Distinctive trait and one rolled Troll
      feature.
    adds: { strength: 2, appearance: -3 }
    gives: [Distinctive]
    grants:
      - { kind: table, of: [Troll Features & Abilities] }
  - name: Unsanitary
    icon: fly
    description: >-
      Filth costs you 2 of each social attribute, but you save at +2 against disease, poison and
      paralysis.
    adds: { appearance: -2, personality: -2, grace: -2, diseaseSave: 2, poisonSave: 2, paralysisSave: 2 }
  - name: Upper Class
    icon: family-house
    description: You come of rich folk, and start with ten times 2D12 silver.
    grants:
      - { kind: coins, count: 2d12, level: 10 }
    replaces: [Lower Class]
  - name: Vegetarian
    icon: carrot
    description: +1 to saves against disease, at the cost of 1 Strength or 1 Stamina.
    adds: { diseaseSave: 1 }
    grants:
      - { kind: points, of: [strength, stamina], level: -1 }
  - name: Wilderness
    icon: forest
    description: You grew up far from any town.
  - name: Wizard's Experiment
    icon: bubbling-flask
    description: A wizard once tried something on you. Agree on what with the GM.
  - name: Wolf Blood
    icon: wolf-head
    description: >-
      Should you become a lycanthrope, you may take your ancestor's wolf form in place of your attacker's.
