entries:
  - name: Rogue
    icon: hood
    description: >-
      Three months on the wrong side of the law teach four of seven shady skills and make two Associates.
      Levels sharpen those skills and add initiative and dodge. From level 11, a blow that the victim does
      not expect does double damage.
    cost: 4
    requires: [{ anyOf: [agility], level: 9 }]
    grants:
      - {
          of:
            [Appraisal, "Hand-to-hand: Street", Hiding, Lock-Picking, Pickpocket, Sleight-of-Hand, Sneaking],
          count: "4",
        }
      - { kind: contacts, of: [associate], count: "2" }
    levels:
      2:
        adds: { initiative: 1, dodge: 1 }
      3:
        grants:
          - {
              kind: raise,
              of: ["Hand-to-hand: Street", Hiding, Lock-Picking, Pickpocket, Sleight-of-Hand, Sneaking],
              level: 2,
              isAll: true,
            }
      4:
        grants:
          - {
              of:
                [
                  Appraisal,
                  "Hand-to-hand: Street",
                  Hiding,
                  Lock-Picking,
                  Pickpocket,
                  Sleight-of-Hand,
                  Sneaking,
                ],
            }
      5:
        grants:
          - {
              kind: raise,
              of: ["Hand-to-hand: Street", Hiding, Lock-Picking, Pickpocket, Sleight-of-Hand, Sneaking],
              level: 3,
            }
      6:
        adds: { initiative: 2 }
      7:
        grants:
          - { of: ["#lore"] }
      8:
        grants:
          - {
              of:
                [
                  Appraisal,
                  "Hand-to-hand: Street",
                  Hiding,
                  Lock-Picking,
                  Pickpocket,
                  Sleight-of-Hand,
                  Sneaking,
                ],
            }
      9:
        grants:
          - {
              kind: raise,
              of: ["Hand-to-hand: Street", Hiding, Lock-Picking, Pickpocket, Sleight-of-Hand, Sneaking],
              level: 2,
            }
      10:
        adds: { initiative: 1, dodge: 2 }
      11:
        adds: { sneakAttack: 1 }
      12:
        grants:
          - { kind: contacts, of: [associate, buddy], count: "4" }
      13:
        grants:
          - {
              kind: raise,
              of: ["Hand-to-hand: Street", Hiding, Lock-Picking, Pickpocket, Sleight-of-Hand, Sneaking],
              level: 2,
              isAll: true,
            }
      14:
        bonuses:
          - { stat: initiative, value: 1, every: 2 }
      15:
        grants:
          - {
              kind: raise,
              of: ["Hand-to-hand: Street", Hiding, Lock-Picking, Pickpocket, Sleight-of-Hand, Sneaking],
              level: 2,
              every: 2,
            }
