label: Combos
kind: combo
color: "#2f5560"
entries:
  - name: Drunken Stagger
    icon: beer-bottle
    description: You seem far drunker than you are, and every dodge passes for a lucky stumble.
    requires: [Acting, Dodge]
  - name: Faux Mastery
    icon: jeweled-chalice
    description: Quickly and cheaply make a thing that only close study tells from a masterpiece. It works no better than it cost.
    requires: [Forgery, "#craft"]
  - name: Jump Kick
    icon: high-kick
    description: Roll both Jumping and the kick. If both succeed, the damage doubles.
    requires: [Jumping, Kick]
  - name: Parry/Grab
    icon: grab
    description: When your bare-handed parry succeeds, you may seize the attacker without a roll. A Wrist Lock can follow.
    requires: [Grab Attack, Hand Parry]
  - name: Reverse Turn Kick
    icon: boot-kick
    description: Spin away from a blow. If the dodge succeeds, kick as part of the same action.
    requires: [Dodge, Kick]
  - name: Sticky Hands
    icon: palm
    description: Keep a hand on a foe and feel what it will do, for +3 to dodge it. Its body may give you cover from others.
    requires: [Dodge, Grab Attack]
    bonuses:
      - { stat: dodge, value: 3, when: Touching the attacker }
  - name: Voynich Cipher
    icon: secret-book
    description: Write a grimoire or a code that stands up to every test and means nothing at all. Most mages blame themselves.
    requires:
      - Distinguished Expertise
      - Literacy
      - { anyOf: [Arcane Symbols, Glyph Writing] }
