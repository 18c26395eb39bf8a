entries:
  - name: "Soldier: Kingdom"
    icon: pikeman
    description: >-
      Four weeks of training and two years in one of the army's four branches. It adds 1D8 hit points and
      2 Stamina. Levels bring martial skill, promotion and a harder body, and level 15 doubles life
      points. Pay, orders and army stores last only while serving.
    cost: 8
    requires:
      [
        { anyOf: [stamina], level: 12 },
        { anyOf: [agility], level: 8 },
        { anyOf: [strength], level: 8 },
        { anyOf: [knowledge], level: 8 },
        { anyOf: [wits], level: 8 },
        { anyOf: [willpower], level: 8 },
      ]
    adds: { stamina: 2 }
    bonuses:
      - { stat: hitPoints, dice: 1d8 }
    gives:
      [
        Heraldry,
        Law (Kingdom),
        Drill & Ceremony,
        First-Aid,
        Military Procedures,
        Running,
        Weapon Maintenance,
        Melee Weapon (Polearms),
        Walking,
      ]
    grants:
      - { of: ["#armourMaintenance"] }
      - { of: ["#branch"] }
      - { kind: contacts, of: [buddy] }
    levels:
      2:
        grants:
          - { kind: raise, of: [Melee Weapon], isAll: true }
      3:
        grants:
          - { of: ["#skill #martial"], count: "2" }
      4:
        grants:
          - { of: ["#branchDrill"] }
      5:
        grants:
          - { of: [Military History, Tactics, Further military studies] }
      6:
        gives: [Promotion]
      7:
        grants:
          - { kind: raise, of: ["#martial #proficiency"], isAll: true }
      8:
        grants:
          - { kind: raise, of: ["#martial #apprentice"], isAll: true }
      9:
        adds: { agility: 2, stamina: 2, strength: 2 }
      10:
        gives: [Feared]
        grants:
          - { of: ["#skill #martial"] }
      11:
        grants:
          - { of: ["#branch"] }
      12:
        adds: { willpower: 3, stamina: 3, awareness: 3, commonSense: 3 }
        gives: [Promotion]
      13:
        gives: [Just fade away]
      14:
        gives: ["#status Powerful"]
      15:
        adds: { doubleLifePoints: 1 }
      16:
        grants:
          - { kind: raise, of: ["#martial #proficiency"], isAll: true, every: 1 }
