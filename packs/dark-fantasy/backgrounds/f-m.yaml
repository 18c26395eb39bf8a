entries:
  - name: Fae Blood
    icon: fairy
    description: A fey ancestor gives you one supernatural trait.
    grants:
      - { of: ["#trait #supernatural"] }
  - name: Familiar with Area
    icon: treasure-map
    description: You know one district very well.
  - name: Favour
    icon: receive-money
    description: A favour stands between you and someone else. Agree on it with the GM.
  - name: Feral Upbringing
    icon: wolf-howl
    description: You grew up wild. You are Uneducated, and speak your own language only as a journeyman.
    gives: [Uneducated]
  - name: Foreign Birth
    icon: sailboat
    description: You were born far from where you live.
  - name: Found Item
    icon: open-treasure-chest
    description: You once came upon something worth keeping. Agree on it with the GM.
  - name: Freeholder
    icon: wheat
    description: You hold a plot of land in your own right.
  - name: Gothic
    icon: church
    description: Your home is in the Gothic lands.
    replaces: [Kingdom Citizen]
  - name: Gothic Ancestry
    icon: gargoyle
    description: Your forebears came from the Gothic lands.
  - name: Gift
    icon: present
    description: Someone gave you a thing of value. Agree on it with the GM.
  - name: Guild Membership
    icon: wax-seal
    description: A guild counts you as one of its own.
  - name: Ice Troll
    icon: ice-golem
    description: 15% resistance to cold, but -1 Appearance and Personality.
    tags: [speciesOnly]
    requires: ["#species Troll"]
    adds: { appearance: -1, personality: -1, coldResistance: 15 }
  - name: Injury
    icon: arm-sling
    description: An old hurt has left its mark. Agree on it with the GM.
  - name: Kingdom Citizen
    icon: castle
    description: Your home is the Kingdom.
    tags: [default]
  - name: Kingdom Ancestry
    icon: family-tree
    description: Your forebears came from the Kingdom.
  - name: Labourer
    icon: spade
    description: Hard work paid poorly. Your starting funds are halved.
    adds: { halfFunds: 1 }
  - name: Less Sleep
    icon: night-sleep
    description: You need an hour less sleep than others do.
  - name: Lower Class
    icon: hut
    description: You come of common folk, and start with 1D20 silver.
    tags: [default]
    grants:
      - { kind: coins, count: 1d20 }
  - name: Mentor
    icon: teacher
    description: One who taught you is your Companion.
    grants:
      - { kind: contacts, of: [companion] }
  - name: Merchant
    icon: shop
    description: You own a share of a business.
  - name: Middle Class
    icon: house
    description: You come of comfortable folk, and start with 1D100 silver.
    grants:
      - { kind: coins, count: 1d100 }
    replaces: [Lower Class]
  - name: Military Experience
    icon: barracks-tent
    description: Time under arms has made you Experienced.
    gives: ["#background Experienced"]
  - name: Money
    icon: coins
    description: You start with 10D20 more silver.
    grants:
      - { kind: coins, count: 10d20 }
  - name: Mountain Troll
    icon: mountains
    description: Heights, open spaces and tight places hold no fear for you.
    tags: [speciesOnly]
    requires: ["#species Troll"]
