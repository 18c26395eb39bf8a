entries:
  - name: Apprentice Wizard
    icon: pointy-hat
    description: >-
      A student of magic, who needs a teacher or workbooks and at least six months, or a year alone.
      Levels bring mystic skill, saves against magic, strange gifts, and the ranks from Wizard to
      Archmage. One who is self-taught has no mentor, but may find secrets in the books.
    cost: 8
    requires: [{ anyOf: [willpower], level: 13 }, Literacy]
    gives:
      [
        Mathematics,
        Glyph Writing,
        Meditation,
        The Art of the Deal,
        Hypnosis,
        Lesser Protection Circle,
        Workbook,
      ]
    grants:
      - { of: [Magic Lore, Principles of Magic] }
      - { of: [Speak] }
      - { of: ["#divination"] }
      - { kind: contacts, of: [companion] }
    levels:
      2:
        grants:
          - { kind: raise, of: ["#mystic #proficiency"], isAll: true }
      3:
        adds: { magicSave: 3 }
      4:
        grants:
          - { of: ["#lore"], count: "2" }
      5:
        gives: ["#feature Wizard"]
      6:
        adds: { mentalSave: 3 }
        bonuses:
          - { stat: saves, value: 3, when: Against physical magic }
        grants:
          - { kind: raise, of: [Principles of Magic, Magic Lore], level: 2 }
      7:
        grants:
          - { of: ["#psionic"] }
      8:
        adds: { willpower: 3 }
        gives: [Feared]
      9:
        gives: [Magus, Further tradition]
      10:
        gives: [Doubled magic]
      11:
        grants:
          - { kind: points, of: [willpower, knowledge, awareness], count: "8" }
      12:
        grants:
          - { of: ["#trait #supernatural"] }
      13:
        adds: { reputation: 4 }
        gives: [Grand Wizard]
      14:
        adds: { knowledge: 2, wits: 2, willpower: 2 }
        gives: ["#status Powerful"]
      15:
        gives: [Further tradition]
      16:
        gives: [Archmage]
      17:
        gives: [Tenfold magic]
      18:
        grants:
          - { kind: raise, of: ["#mystic #proficiency"], isAll: true, every: 1 }
