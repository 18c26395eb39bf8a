label: "Adventure: The Sexton's Bell"
kind: adventure
color: "#5a2a2a"
hidden: true
entries:
  - name: The Sexton's Bell
    caption: A first evening of Dark Fantasy, for four characters of 1st level.
    description: >-
      A village's sexton has vanished, and every night a bell rings under the churchyard. Three scenes teach
      attributes, skills, contests, defences, wounds and experience. Four ready-made characters come with it.
    heroes: [Aldric Stone, Berrin Coldhammer, Wren Ashby, Hrolf Greyhand]
    scenes: [inn, churchyard, crypt]
    pages:
      - { name: Before you begin, file: pages/before.html }
      - { name: The Three Spades, file: pages/inn.html }
      - { name: The churchyard, file: pages/churchyard.html }
      - { name: The crypt, file: pages/crypt.html }
      - { name: Afterwards, file: pages/afterwards.html }
    creatures:
      - name: The Innkeeper
        from: Adult
        description: She is also the village's reeve, and the sexton's sister. She has not slept for three nights.
      - name: The Carter
        from: Peasant
        description: He carries turnips to town for the robbers, with rings underneath. He wishes that he had never begun.
        coins: { gold: 0, silver: 9, copper: 4 }
      - name: Grave Rat
        from: Plague Rat
        description: It came in with one of the carter's sacks, and has been eating what was inside.
      - name: Grave Robber
        from: Highway Robber
        description: A discharged soldier with clay on his knees. He will fight for his share, but not die for it.
        coins: { gold: 0, silver: 6, copper: 8 }
      - name: Robber Captain
        from: Highway Robber
        description: She locked the sexton in with the dead, and tells herself that he was as good as dead already.
        steps: 1
        coins: { gold: 1, silver: 12, copper: 0 }
        carries: [Healing Draught]
      - name: Household Guard
        from: Barrow Skeleton
        description: It swore to guard its lord's rest, and nobody has released it. Points slip between its ribs.
        coins: { gold: 0, silver: 2, copper: 0 }
      - name: The Tenant
        from: Crypt Ghoul
        steps: 2
        description: It dug into the crypt from below, years ago. It wears a lady's locket, and can smell the sexton.
        carries: [Martyr's Locket]
      - name: The Sexton
        from: Peasant
        description: He has lived for three days on altar wine and candle ends, and has worn through his gloves on the bell wire.
