label: "Adventure: The Black Spring"
kind: adventure
color: "#33472b"
hidden: true
entries:
  - name: The Black Spring
    caption: A first evening in The Dark Woods, for four new characters.
    description: >-
      The stream that feeds a village has turned black, and the miller who went to look has not come home. Three
      scenes teach fights, events, casualty checks and Action Points. Four ready-made heroes come with it.
    heroes: [Maerith the Paladin, Corvin the Rogue, Ysolwen the Elf, Alder the Druid]
    scenes: [mill, grove, spring-house]
    pages:
      - { name: Before you begin, file: pages/before.html }
      - { name: The mill, file: pages/mill.html }
      - { name: The sick grove, file: pages/grove.html }
      - { name: The spring house, file: pages/spring-house.html }
      - { name: Afterwards, file: pages/afterwards.html }
    creatures:
      - name: Goblin Bottler
        from: Goblin
        steps: -1
        description: It fills flasks from the black stream, to sell as poison. Its hands are stained to the elbow.
        coins: 4
      - name: Hobgoblin Boss
        from: Hobgoblin
        steps: -1
        description: She pried a silver cup out of a tomb, and has not slept well since. She wears it on her belt.
        coins: 22
        carries: [thief's tools, torch, healing potion]
      - name: Yard Wolf
        from: Wolf
        description: The goblins keep it hungry, and chain it only when they remember to.
      - name: The Miller
        from: Peasant
        description: Three days in his own storeroom have left him hoarse, floury and keen to talk.
      - name: Dryad of the Pool
        from: Dryad
        description: Her alder stands in the black water. She is feverish, and blames everyone who walks on two legs.
      - name: Blight Cap
        from: Animated Fungus
        description: A toadstool that has drunk from the black stream, and now walks in search of more rot.
      - name: Rotting Heap
        from: Shambler
        steps: 1
        description: A year of dead leaves from the bottom of the pool, with a drowned pedlar's pack inside.
        coins: 15
        carries: [grappling hook]
      - name: Spring Warden
        from: Skeleton
        description: It was buried upright beside the spring, with a coin on each eye and orders to let nobody drink.
        coins: 2
      - name: The Keeper
        from: Spectre
        steps: 1
        description: The ghost of the woman who tended the spring. While her cup is missing, she fouls the water.
        carries: [divining rod]
