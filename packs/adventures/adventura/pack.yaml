label: "Adventure: The Rimegate Beacon"
kind: adventure
color: "#2f4a6b"
hidden: true
entries:
  - name: The Rimegate Beacon
    caption: A first evening in Adventura, for four heroes of 3rd level.
    description: >-
      The beacon on a mountain pass has gone dark, and a caravan will cross tonight. Three scenes teach attacks,
      reactions, terrain, skills, and Banes and Boons. Four ready-made heroes come with it.
    heroes: [Brenna Holt, Tamsin Reed, Oswin Vale, Isaura Penn]
    scenes: [sledge, bridge, beacon]
    pages:
      - { name: Before you begin, file: pages/before.html }
      - { name: The wrecked sledge, file: pages/sledge.html }
      - { name: The ogre's bridge, file: pages/bridge.html }
      - { name: The beacon, file: pages/beacon.html }
      - { name: Afterwards, file: pages/afterwards.html }
    creatures:
      - name: Pass Wolf
        from: Frost Wolf
        steps: -1
        description: It has learned that where the goblins dig a pit, dinner follows.
      - name: Goblin Wrecker
        from: Goblin Trapper
        steps: -1
        description: It was paid to stop the beacon's oil from getting up the pass, and may keep whatever else it finds.
        coins: 9
        carries: [Flash Powder]
      - name: The Beacon Keeper
        from: Adult
        description: She has lit the Rimegate every night for thirty winters, and is more ashamed than hurt.
      - name: Toll Ogre
        from: Hill Ogre
        description: He was promised a sheep a day to let nobody cross. He has had no sheep, and he has a toothache.
        coins: 14
      - name: Ogre's Hound
        from: Frost Wolf
        description: The ogre believes that it is a dog, and it has never cared to argue.
      - name: False Guide
        from: Road Bandit
        steps: -1
        description: He wears a mountain guide's red scarf, and means to lead the caravan over the edge.
        coins: 12
      - name: The Ash Preacher
        from: Ash Cultist
        steps: 2
        description: She teaches that every fire but hers is a lie. The caravan's silver is to build her a temple.
        coins: 35
        carries: [Healing Potion]
