entries:
  - name: "Scout: Kingdom"
    icon: archer
    description: >-
      An enlisted archer and pathfinder, trained in four weeks, who knows the local ground and is spared
      most of the drill. It adds 1D6 hit points. Levels bring weapon skill, saves and keener senses. Pay,
      orders and army stores last only while serving.
    cost: 6
    requires: [{ anyOf: [stamina], level: 12 }, { anyOf: [awareness], level: 10 }]
    bonuses:
      - { stat: hitPoints, dice: 1d6 }
    gives:
      [
        Heraldry,
        Bow Maintenance,
        First-Aid,
        Alertness,
        Hiding,
        Land Navigation,
        Ranged Weapon (Bow),
        Walking,
        Longbow,
        Bota,
      ]
    grants:
      - { of: [Survival] }
    levels:
      2:
        gives: [Fletcher]
      3:
        grants:
          - { kind: raise, of: ["#weapon #proficiency"], isAll: true }
      4:
        adds: { saves: 2 }
      5:
        grants:
          - { of: ["#skill #martial"], count: "2" }
      6:
        adds: { awareness: 2, commonSense: 2 }
      7:
        grants:
          - {
              kind: raise,
              of: [Heraldry, Alertness, Hiding, Land Navigation, Ranged Weapon (Bow), Survival, Walking],
              isAll: true,
            }
      8:
        gives: [Healthy]
      9:
        grants:
          - { kind: contacts, of: [companion], count: "3" }
      10:
        gives: [Recorder]
      11:
        adds: { saves: 2 }
      12:
        gives: [GPS]
      13:
        grants:
          - { kind: raise, of: ["#weapon #proficiency"], isAll: true, every: 1 }
      14:
        bonuses:
          - { stat: saves, value: 1, every: 2 }
