entries:
  - name: Syndic
    icon: scales
    description: >-
      A merchant and broker, trained in five months, or ten alone. A Syndic starts with twice the contacts
      and a loan of 300 silver, and gains 2 reputation a level in place of 1. Levels bring social skill,
      wealth and friends in trade and office.
    cost: 8
    requires: [{ anyOf: [personality], level: 12 }, { anyOf: [knowledge], level: 12 }, Mathematics]
    adds: { doubleContacts: 1 }
    gives:
      [
        Heraldry,
        Public Speaking,
        Boasting,
        Etiquette,
        Literacy,
        The Art of the Deal,
        Administration,
        Diplomacy,
      ]
    grants:
      - { of: [Accounting], level: 2 }
      - { of: [Bartering], level: 2 }
      - { kind: coins, count: "300" }
      - { kind: debt, count: "300" }
    levels:
      2:
        bonuses:
          - { stat: reputation, value: 1, every: 1 }
        gives: [Boasting for others]
        grants:
          - { of: [Mathematics], level: 2 }
      3:
        gives: [Appraisal, Eavesdropping, Operations, Temptation]
      4:
        grants:
          - { kind: contacts, of: [associate, buddy, companion], count: "3" }
      5:
        grants:
          - { kind: raise, of: [Administration, Bartering, Diplomacy], level: 2, isAll: true }
      6:
        gives: [Wealthy]
      7:
        grants:
          - {
              kind: raise,
              of: [Accounting, Heraldry, Public Speaking, Appraisal, Eavesdropping, Operations, Temptation],
              isAll: true,
            }
      8:
        gives: [Shared renown]
      9:
        gives: [Scrounging for people]
      10:
        gives: [Wealthy]
      11:
        adds: { saves: 3, saveRetests: 1 }
      12:
        grants:
          - { kind: raise, of: ["#social #proficiency"], level: 3, isAll: true }
      13:
        grants:
          - { of: ["#status"], count: "2" }
      14:
        grants:
          - { kind: raise, of: ["#social #proficiency", "#social #apprentice"], level: 2, every: 1 }
